projects:
  - {name: the calculus course, aim: working through a calculus course, subject: calculus,
     parts: [limits unit, chain rule unit, optimisation unit, related rates unit, substitution unit, Taylor series unit, arc length unit, continuity unit, improper integrals unit, polar curves unit]}
  - {name: the linear algebra course, aim: studying linear algebra, subject: linear algebra,
     parts: [determinants unit, eigenvalues unit, row reduction unit, vector spaces unit, projections unit, matrix inverses unit, least squares unit, change of basis unit, dot products unit, linear maps unit]}
  - {name: the probability course, aim: learning probability, subject: probability,
     parts: [Bayes' rule unit, expectation unit, variance unit, Markov chains unit, independence unit, binomial distribution unit, random walks unit, covariance unit, Poisson processes unit, sample spaces unit]}
  - {name: the number theory course, aim: teaching myself number theory, subject: number theory,
     parts: [primes unit, congruences unit, divisibility unit, quadratic residues unit, continued fractions unit, primitive roots unit, totient unit, Diophantine equations unit, perfect numbers unit, cryptography unit]}
  - {name: the geometry course, aim: revisiting geometry, subject: geometry,
     parts: [similar triangles unit, circle theorems unit, constructions unit, conics unit, symmetry unit, polygons unit, solids unit, coordinates unit, loci unit, tilings unit]}
  - {name: the statistics course, aim: taking a statistics course, subject: statistics,
     parts: [regression unit, confidence intervals unit, hypothesis tests unit, sampling unit, bootstrap unit, correlation unit, likelihood unit, outliers unit, time series unit, experimental design unit]}
  - {name: the graph theory course, aim: studying graph theory, subject: graph theory,
     parts: [trees unit, colouring unit, matchings unit, shortest paths unit, planarity unit, network flows unit, Euler tours unit, connectivity unit, cliques unit, random graphs unit]}
  - {name: the combinatorics course, aim: learning combinatorics, subject: combinatorics,
     parts: [permutations unit, pigeonhole unit, recurrences unit, generating functions unit, partitions unit, inclusion-exclusion unit, lattice paths unit, bijections unit, Latin squares unit, Catalan numbers unit]}
  - {name: the differential equations course, aim: studying differential equations, subject: differential equations,
     parts: [slope fields unit, separable equations unit, oscillators unit, Laplace transforms unit, phase planes unit, stability unit, Euler's method unit, heat equation unit, boundary values unit, integrating factors unit]}
  - {name: the abstract algebra course, aim: working through abstract algebra, subject: abstract algebra,
     parts: [cyclic groups unit, cosets unit, homomorphisms unit, rings unit, ideals unit, finite fields unit, group actions unit, polynomials unit, quotient groups unit, field extensions unit]}
measures:
  quiz: {noun: best quiz score, trend: up, unit: percent, low: 45, high: 98}
  target: {noun: weekly study target, unit: minutes, low: 60, high: 300, step: 15}
  cards: {noun: flashcard deck, unit: cards, low: 12, high: 90, asks: "How many cards are in my flashcard deck for {part}?"}
  notes: {noun: notes, trend: up, unit: pages, low: 4, high: 38, asks: "How many pages of notes do I have on {part}?"}
  pace: {noun: average time per exercise, unit: minutes, low: 4, high: 35}
effort: {unit: hours, low: 3, high: 19, asks: the first problem set for}
unsaid: [resit fee, classroom door code, cohort dropout rate, examiner's reference]
activities:
  - {did: sat a mock exam, never: sat a mock exam}
  - {did: drew a mind map, never: drawn a mind map}
  - {did: went to office hours, never: gone to office hours}
  - {did: watched a recorded lecture, never: watched a recorded lecture}
milestones:
  - [received the assignment for, handed in the assignment for]
  - [drafted my presentation on, gave my presentation on]
setbacks: [a misprinted answer key, a week of flu, a lost calculator, a cancelled tutorial, a closed library, a broken laptop,
           a forgotten password, a timetable clash, a power cut, a soaked notebook, a rail strike, a sprained wrist,
           a noisy building site, a textbook in the wrong edition, a snowstorm, a pair of broken glasses]
arcs:
  - [tried to memorise the formulas, froze on an unfamiliar question, derived each result from scratch, could explain it to a friend]
  - [studied it entirely alone, kept repeating the same mistake, joined a study group, spotted the gap in my reasoning]
  - [skipped ahead to the hard exercises, got stuck on the notation, made a glossary of symbols, finished the whole chapter]
  - [relied on a computer algebra system, could not work without it, practised by hand every morning, passed a closed-book test]
  - [only read the worked examples, forgot them within days, switched to spaced practice, remembered it weeks later]
instructions:
  - {says: Whenever I ask for a worked example always finish by checking the result., asks: "Could you give me a worked example from {part}?", nugget: finishes by checking the result}
  - {says: Whenever I ask for a definition always add a counterexample., asks: "Could you define the central idea of {part}?", nugget: adds a counterexample}
  - {says: Whenever I ask for a practice problem always give a hint and hold back the solution., asks: "Could you set me a practice problem from {part}?", nugget: gives a hint and holds back the solution}
  - {says: Whenever I ask for a proof always number the steps., asks: "Could you show me a short proof from {part}?", nugget: numbers the steps of the proof}
  - {says: Whenever I ask about a formula always say what each symbol stands for., asks: "What is the key formula in {part}?", nugget: says what each symbol stands for}
preferences:
  - {asks: "How can I get a feel for {part}?", about: building intuition, sides: [diagrams, algebraic derivations]}
  - {asks: "What should I use to revise {part}?", about: revision material, sides: [videos, printed books]}
  - {asks: "When in the day should I study {part}?", about: study times, sides: [early mornings, late evenings]}
  - {asks: "How should I write up my solutions for {part}?", about: writing up solutions, sides: [pen and paper, LaTeX]}
  - {asks: "Which applications of {part} should I explore?", about: applications, sides: [examples from physics, examples from finance]}
# How each measure is put, and what is asked about it. See talk.yaml.
talk:
  quiz:
    says: ["My best quiz score for {part} is {value}.", "On {part}, {value} is my best quiz score.", "My top quiz mark in {part} is {value}.", "In {part} quizzes, my best is {value}."]
    asks: ["Where do people drop marks on {name}?", "Which {name} mistakes are commonest?", "How do I check {name} answers?", "What do {name} quizzes really test?"]
  target:
    says: ["My weekly study target for {part} is {value}.", "For {part}, I aim at {value} a week.", "{part} has a weekly target of {value}.", "I am targeting {value} weekly on {part}."]
    asks: ["Which {name} ideas deserve that time?", "What in {name} takes longest?", "How should I balance {name} theory and exercises?", "What can I skim in {name}?"]
  cards:
    says: ["My flashcard deck for {part} has {value}.", "There are {value} in my deck for {part}.", "For {part}, my deck holds {value}.", "I have {value} in the flashcard deck on {part}."]
    asks: ["What makes a good {name} flashcard?", "Which {name} facts need memorising?", "What in {name} resists flashcards?", "Which {name} ideas get confused?"]
  notes:
    says: ["My notes on {part} run to {value}.", "I have {value} of notes on {part}.", "For {part}, my notes fill {value}.", "There are {value} in my notes for {part}."]
    asks: ["How would you condense {name} notes?", "What must my {name} summary hold?", "How do {name} ideas fit together?", "What is the core of {name}?"]
  pace:
    says: ["In {part} I average {value} per exercise.", "Exercises in {part} take me {value} on average.", "My average on {part} is {value} per exercise.", "An exercise from {part} averages {value} for me."]
    asks: ["What slows people down in {name}?", "Are there shortcuts in {name}?", "How do I start {name} exercises faster?", "Which {name} steps should be automatic?"]
  effort:
    says: ["The first problem set for {part} took me {value} altogether.", "In {part}, the first problem set took {value}.", "I spent {value} on problem set one of {part}.", "Problem set one in {part} took {value} in all."]
    asks: ["What makes {name} hard at first?", "How do I review {name} solutions?", "What background helps with {name}?", "When should I abandon hard {name} problems?"]
