"""Alt text that is right although it does not describe the picture. Model-written.

Each is listed under the sample photograph that it could stand beside.
"""

TEXTS = {
    "astronaut": """Eileen Collins
Colonel Eileen M. Collins, commander of STS-93
Portrait of Eileen Collins
Eileen before her first flight
Our keynote speaker
Meet the team
Read the full interview
Head of flight operations
A message from the commander on the future of the programme
An interview with Eileen Collins about leading under pressure
Five lessons in leadership from a life in space
Profile picture for user ecollins
Kommandantin im orangefarbenen Raumanzug vor der Flagge
Portrait de la commandante dans sa combinaison
A comandante posa com o capacete na mão""",
    "cat": """Chelsea
Chelsea, aged four
Chelsea is looking for a home
Adopt a pet in your area
Go to the home page
Next photo in the gallery
Whiskas Tasty Mix, 12 x 85 g
Employee of the month
A guide to caring for older pets
Ten things to know before adopting
Somebody is not amused
Eine getigerte Katze schaut in die Kamera
Un gatto tigrato in primo piano
Een kat in de zon op de bank
A macska a kanapén alszik
Kot patrzy prosto w obiektyw
窓辺の猫""",
    "coffee": """Pikolo Espresso Bar
Lavazza Crema e Gusto
House blend, medium roast
Opening hours and directions
Back to the list of drinks
Order online for collection
Two for one on weekdays
A great way to start the day
Breakfast is served until noon
Taking a break between meetings
Three steps to better brewing at home
Gift cards are in stock
Taza de café junto a una cuchara
Une tasse sur la table en bois
En kopp kaffe på bordet""",
    "rocket": """DSCOVR
Falcon 9 v1.1
SpaceX Falcon 9 at Cape Canaveral
Mission updates
Download the press kit
Watch the launch on YouTube
Careers in engineering and operations
A new era for space weather forecasting
This week in spaceflight
Getting ready for the big day
One small step
An overview of the mission and its goals
Link to the story in the archive
Ракета на стартовой площадке
Raketen står på rampen i skymningen""",
}
