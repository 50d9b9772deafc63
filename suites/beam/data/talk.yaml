# How each kind of fact is put, and what the person asks about it, so that an exchange is about its fact.
# {part} reads like "the flooring". A kind without `says` keeps its plain sentence. A domain's own kinds are in its file.
# A part may be plural, so it is the subject of no verb that would show it. Long runs of fixed words are avoided, since
# they would recur in many turns.
aim:
  asks: ["Where should I begin?", "What comes first in {subject}?", "What catches beginners out?"]
adviser:
  says:
    - "My {relation} {value} is advising me on {part}."
    - "On {part}, my adviser is {value}, my {relation}."
    - "{value}, my {relation}, now advises me on {part}."
    - "For {part} I get advice from {value}, my {relation}."
  asks:
    - "Which questions about {part} suit an adviser?"
    - "How should I brief {value} on {part}?"
    - "Where in {part} is advice most useful?"
    - "Which choices on {part} should stay mine?"
photo:
  asks: ["What belongs in my {name} folder?", "How would you arrange {name} notes?", "Which {name} papers are worth keeping?"]
setback:
  says:
    - "{value} has held up {project}."
    - "{value} cost me time on {project}."
    - "Thanks to {value}, {project} is running behind."
    - "{project} has stalled, owing to {value}."
  asks:
    - "How do I recover from {value}?"
    - "What in {project} can wait?"
    - "After {value}, what comes first?"
    - "Could I have foreseen {value}?"
    - "Can {project} regain the time?"
instruction:
  asks: ["With that said, what is next for {part}?", "Now, what deserves my attention on {part}?", "For today, how do I move {part} along?"]
preference:
  says:
    - "For {about}, I much prefer {value} to {other}."
    - "As for {about}, I would take {value} over {other} any day."
    - "When it comes to {about}, I like {value} far better than {other}."
  asks: ["Will that cause trouble with {part}?", "Does that suit {part}?", "What does that mean for {part}?"]
did:
  asks: ["What is the next move on {part}?", "How do I follow that up for {part}?", "What should that tell me about {part}?"]
never:
  asks: ["Is that really needed for {part}?", "Would {part} suffer for that?", "How is that done for {part}?"]
milestone:
  asks: ["What follows now for {part}?", "What should I check on {part} next?", "Which loose ends might {part} have?", "Where next with {part}?"]
first_step:
  asks: ["Was that sensible for {part}?", "Is that usual with {part}?", "Would you begin {part} like that?"]
trouble:
  asks: ["Why does that happen with {part}?", "What went wrong with {part}?", "Is that common with {part}?"]
remedy:
  asks: ["How would I judge progress on {part}?", "What else would help {part}?", "How do I make that work for {part}?"]
outcome:
  asks: ["What should {part} teach me?", "What from {part} carries over?", "How do I wrap up {part}?"]
# A main question that brings no fact.
plain:
  asks:
    - "What matters most in {part}?"
    - "What goes wrong with {part}?"
    - "How would you tackle {part}?"
    - "When can I stop refining {part}?"
    - "What makes {part} easier?"
    - "Which basics of {part} come first?"
