"""Short alt texts of both kinds. Model-written."""

VISIBLE = """
Lemon drizzle cake; Beef and ale stew; Spaghetti carbonara; Chicken tikka masala; Rye sourdough
loaf; Cinnamon rolls; Miso glazed aubergine; Greek salad; Grandma's meatballs; Easy vegan chili; Pad
thai; Homemade granola; Fish tacos with slaw; Iced matcha latte; Classic French toast; Sichuan mapo
tofu; Quick garlic naan; Irish soda bread; Fresh figs; Aged cheddar; Polish pierogi; Chocolate chip
cookies; Heinz Tomato Ketchup; Organic rolled oats; Red wine; Slow cooker lamb; Barn owl; Two
spaniels; Grazing alpacas; Humpback whale breaching; Monarch butterfly; A hedgehog; Baby otter;
Purple crocuses; Oak tree in autumn; Cactus in bloom; Wild mushrooms; Sunset over the sea; Snowy
peaks; Misty forest; Sand dunes; Northern lights; Rice terraces; Rocky coastline; Night sky; Gothic
cathedral; Suspension bridge; City skyline at night; Thatched cottage; Golden Gate Bridge; Castle
ruins; Busy street market; Modern kitchen; Double bedroom; Hotel swimming pool; Empty classroom;
Library shelves; Solar panels; Wind turbines; Construction site; Vintage red tractor; Cargo ship;
Mountain bike; Steam locomotive; Ford Mustang convertible; Leather hiking boots; Blue denim jacket;
Silver hoop earrings; Wireless headphones; Canon EOS camera; Walnut dining table; Ceramic teapot;
Cordless drill; A cello; Chess board; Circuit board; Stack of books; Wool scarf; Yoga mat; A ladder;
Smiling woman; Children playing football; Man with a beard; Bride and groom; Crowd at a concert;
Hands kneading dough; Runner on a trail; Doctor with stethoscope; People around a laptop; Sleeping
baby; Fireworks display; Watercolour of poppies; Marble statue; Christmas wreath; Birthday balloons
"""

UNSEEN = """
Maria Gonzalez; Tom Baker; Dr Priya Nair; Jack Fox; Professor Wei Zhang; Rose Hill; Olivia Wood,
CEO; Ahmed and Sara; Max, our intern; Bella needs a home; Photo by Sam Lee; Senior software
engineer; Vice president of sales; Board of trustees; Our story; About us; Who we are; Contact us
today; Get in touch; Learn more; Sign up now; Book a table; Shop the collection; View all products;
Back to top; Skip to content; Donate today; Join our community; Apply for a place; Terms and
conditions; Privacy policy; Frequently asked questions; Pricing plans; Customer support; Case study;
Annual report 2023; Latest news; Upcoming events; Spring newsletter; Press release; Summer sale;
Free delivery; Half price this week; New arrivals; Best sellers; Special offer; Quality you can
trust; Built to last; Innovation at scale; Making a difference; Dream big; The future is here; Home
sweet home; Happy Monday; Thank you; Coming soon; Behind the scenes; Before and after; Step two;
Final result; First attempt; Original version; Example output; Default settings; Blur filter
applied; Getting started guide; Chapter three; Episode 12; Project Atlas; Acme Holdings Ltd;
Northwind Traders; Blue Ridge Consulting; Riverside Dental Clinic; DevConf 2022; Mental health
awareness; Climate policy; Digital marketing; Financial planning; Data security; Human resources;
Student life; Research and development; Tips for saving money; Why sleep matters; How it works; User
avatar; Profile picture; Cover image; Rounded corners; Featured post; Product preview; Company logo;
Main banner; Attached file; Customer testimonial; Volunteer of the year; A year in review; Day one;
Weekend plans
"""


def texts_in(listed: str) -> list[str]:
    return [" ".join(text.split()) for text in listed.split(";")]
