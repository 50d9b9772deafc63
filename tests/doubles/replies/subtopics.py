import re

_ACTS = ("choosing", "comparing", "photographing", "budgeting for", "learning about", "planning around", "explaining")
_SETTINGS = ("with friends", "in winter", "as a beginner", "on a weekday", "far from home", "in a hurry")


def respond(ask):
    if ask.invalid:
        return "Sure:"
    count, topic = int(re.search(r"Give (\d+)", ask.last)[1]), re.search(r'"(.*?)"', ask.last)[1]
    angles = [f"{act} {topic} {setting}" for act in _ACTS for setting in _SETTINGS]
    return "\n".join(f"{n}. {angle}" for n, angle in enumerate(ask.random.sample(angles, min(count, len(angles))), 1))
