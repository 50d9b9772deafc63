def respond(ask):
    return "" if ask.invalid else {"answer": ask.random.choice(["A", "B", "Yes", "No", "3"])}
