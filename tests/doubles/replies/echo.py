def respond(ask):
    return ask.last
