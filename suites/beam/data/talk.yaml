# How each kind of fact is put, and what the person asks about it, so that an exchange is about its fact.
# {part} reads like "the flooring". A kind without `says` keeps its plain sentence. A domain's own kinds are in its file.
# No line has five fixed words in a row, since those would recur in many turns.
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
    - "What about {part} needs a second opinion?"
    - "Which choices on {part} should stay mine?"
photo:
  asks: ["What belongs in a {name} folder?", "How would you arrange {name} notes?", "Which {name} papers are worth keeping?"]
setback:
  says:
    - "{value} has held up {project}."
    - "I lost time on {project} through {value}."
    - "Thanks to {value}, {project} is running behind."
    - "{project} has stalled, owing to {value}."
  asks:
    - "How do I recover from {value}?"
    - "What can wait while I catch up?"
    - "After {value}, what comes first?"
    - "How could I have softened the blow?"
    - "Where can I win the time back?"
instruction:
  asks: ["For now, what does {part} need first?", "Today, though: what is hardest about {part}?", "Meanwhile, what gets overlooked in {part}?"]
preference:
  says:
    - "For {about}, I much prefer {value} to {other}."
    - "As for {about}, I would take {value} over {other} any day."
    - "When it comes to {about}, I like {value} far better than {other}."
  asks: ["Will that cause trouble with {part}?", "Does that suit {part}?", "What does that mean for {part}?"]
did:
  asks: ["What is the next move on {part}?", "How do I follow that up for {part}?", "What should that tell me about {part}?"]
never:
  asks: ["Does {part} really need it?", "Would {part} suffer without it?", "How is that done for {part}?"]
milestone:
  asks: ["What follows now for {part}?", "What should I check on {part} next?", "Which loose ends might {part} have?", "Where does {part} go from here?"]
first_step:
  asks: ["Was that sensible for {part}?", "Is that usual with {part}?", "Would you begin {part} like that?"]
trouble:
  asks: ["Why does that happen with {part}?", "What went wrong with {part}?", "Is that common with {part}?"]
remedy:
  asks: ["How will I know whether {part} is improving?", "What else would help {part}?", "How do I make that work for {part}?"]
outcome:
  asks: ["What lesson does {part} hold?", "What from {part} carries over?", "How do I wrap up {part}?"]
# A main question that brings no fact.
plain:
  asks:
    - "What matters most in {part}?"
    - "What goes wrong with {part}?"
    - "How would you tackle {part}?"
    - "When is {part} good enough?"
    - "What makes {part} easier?"
    - "Which basics of {part} come first?"
