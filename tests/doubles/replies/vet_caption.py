def respond(ask):
    return "" if ask.invalid else {"caption": "A picture of something."}
