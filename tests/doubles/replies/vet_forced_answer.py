def respond(ask):
    guesses = [{"answer": answer, "probability": 0.2} for answer in ("A", "B", "Yes", "No", "3")]
    return "" if ask.invalid else {"guesses": guesses}
