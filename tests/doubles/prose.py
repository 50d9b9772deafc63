"""Seeded everyday prose of any length, with no names, numbers or facts in it."""


def _choices(text):
    return [" ".join(choice.split()) for choice in text.split("|")]


_OPENERS = _choices("""
    Honestly, | In practice, | Most weeks, | On the whole, | To begin with, | If anything, | Even so, | Over
    time, | For now, | With luck, | As a rule, | In the end, | All the same, | Now and then, | On balance, |
    After a while, | By and large, | Either way,
""")
_VERBS = _choices("""
    simplify | revisit | protect | rethink | compare | postpone | organise | test | trim | review | adjust |
    question | settle | share | sketch | shorten | rehearse | weigh | finish | loosen | repeat | notice |
    separate | improve
""")
_QUALITIES = _choices("""
    usual | awkward | simplest | weekly | slower | unfinished | quieter | obvious | tedious | flexible |
    familiar | smaller | ambitious | sensible | optional | trickiest | remaining | everyday | rough | original
""")
_THINGS = _choices("""
    routine | plan | habit | approach | checklist | arrangement | priorities | options | steps | details | goal
    | method | outline | chores | expectations | preparation | compromise | decisions | pace | workload | notes
    | shortcuts
""")
_ENDINGS = _choices("""
    before anything else gets in the way | while there is still some energy left | without making a fuss about
    it | so that nothing piles up later | whenever things get busy | until it starts to feel natural | rather
    than starting again from nothing | because small changes seem to last | even if progress looks slow | as
    long as it stays enjoyable | once the rush has passed | instead of guessing each time | though that takes
    some patience | and then see what difference it makes | unless something better turns up | with a little
    room for surprises | when the mood is right | since it saves effort in the long run
""")
_SUBJECTS = {
    "user": _choices("""
        I would rather | I mean to | I tend to | I still hope to | I never manage to | I might | I should really | I
        try to
    """),
    "assistant": _choices("""
        you could | it helps to | it is wise to | many people | you may want to | it pays to | you can | try to
    """),
}


def sentence(random, role="assistant"):
    pick = random.choice
    thing = f"the {pick(_QUALITIES)} {pick(_THINGS)}"
    return f"{pick(_OPENERS)} {pick(_SUBJECTS[role])} {pick(_VERBS)} {thing} {pick(_ENDINGS)}."


def sentences(random, words, role="assistant"):
    """Whole sentences with at least this many words, and at most 20 more."""
    written = []
    while words > 0:
        written.append(sentence(random, role))
        words -= written[-1].count(" ") + 1
    return written


def prose(random, words, role="assistant"):
    return " ".join(sentences(random, words, role))
