"""How a diagram is said."""

from seesay_engine.catalogue import _, ngettext
from seesay_engine.facts.diagram import Diagram, Link
from seesay_engine.telling.tell import Translate, joined, sentence, stated, tell


@tell.register
def _diagram(fact: Diagram, translate: Translate = str) -> str:
    # Translators: {diagram} is such as "a flowchart".
    wording = ngettext("{diagram} of {count} box", "{diagram} of {count} boxes", fact.boxes)
    # Translators: a count of boxes that may be wrong, as in "a flowchart of about 12 boxes".
    count = _("about {count}").format(count=fact.boxes) if fact.has_gaps else fact.boxes
    said = wording.format(diagram=_(fact.name), count=count)
    if fact.start:
        # Translators: {diagram} is such as "a flowchart of 5 boxes", and {box} is its first box.
        said = _("{diagram}, starting at {box}").format(diagram=said, box=translate(fact.start))
    links = joined(*(tell(link, translate) for link in fact.links[: fact.told]))
    # Translators: said before the links of a diagram, some of which may be wrong or missing.
    doubt = _("As far as I can follow its lines:") * fact.hedged
    return joined(stated(said, hedged=False), doubt, links)


@tell.register
def _link(fact: Link, translate: Translate = str) -> str:
    return sentence(fact.in_words(translate))
