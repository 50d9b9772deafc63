def respond(ask):
    return "Hard to say." if ask.invalid else {"known": False}
