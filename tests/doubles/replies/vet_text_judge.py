def respond(ask):
    return '{"quotes": [' if ask.invalid else {"answerable_without_image": False}
