def respond(ask):
    return {"matches": "perhaps"} if ask.invalid else {"matches": "yes" if ask.images else "no"}
