def respond(ask):
    return "I am not sure." if ask.invalid else {"shows": "something the text does not name", "certain": False}
