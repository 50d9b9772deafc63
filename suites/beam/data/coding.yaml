parts: [login flow, search feature, notification service, admin dashboard, export job, settings page, upload handler,
        billing module, reporting API, audit log]
projects:
  - {name: the recipe app, aim: building a recipe-sharing app in Flask, subject: Flask apps}
  - {name: the booking system, aim: writing a room booking system in Django, subject: Django projects}
  - {name: the habit tracker, aim: building a habit tracker in React, subject: React apps}
  - {name: the stock manager, aim: writing a stock manager in Go, subject: Go services}
  - {name: the library portal, aim: building a library portal in Rails, subject: Rails apps}
  - {name: the ticket desk, aim: writing a support ticket desk with FastAPI, subject: FastAPI services}
  - {name: the carpool site, aim: building a carpool site in Node.js, subject: Node.js apps}
  - {name: the quiz platform, aim: writing a quiz platform with Spring Boot, subject: Spring Boot apps}
  - {name: the tool exchange, aim: building a tool exchange in Laravel, subject: Laravel apps}
  - {name: the choir planner, aim: writing a rehearsal planner in Vue, subject: Vue apps}
measures:
  latency: {noun: median response time, unit: milliseconds, low: 40, high: 900, step: 10}
  coverage: {noun: test coverage, unit: percent, low: 35, high: 97}
  memory: {noun: peak memory use, unit: megabytes, low: 60, high: 780, step: 10}
  backlog: {noun: backlog, unit: tickets, low: 4, high: 45, asks: "How many tickets are in the backlog for {part}?"}
  timeout: {noun: timeout, unit: seconds, low: 5, high: 120, step: 5}
effort: {unit: hours, low: 3, high: 19, asks: the first prototype for}
unsaid: [penetration test score, trademark fee, incident reference, accessibility audit grade]
activities:
  - {did: ran a load test, never: run a load test}
  - {did: drew a sequence diagram, never: drawn a sequence diagram}
  - {did: held a code review, never: held a code review}
  - {did: wrote a database migration, never: written a database migration}
milestones:
  - [opened the design document for, merged the pull request for]
  - [created the staging branch for, tagged the release candidate for]
setbacks: [an expired certificate, a corrupted backup, a merge conflict, a full disk, a broken laptop, a leaked test key,
           a hosting outage, a yanked dependency, a time zone bug, a circular import, a lapsed domain name,
           a deleted branch, a flaky build runner, a licence problem, a spam attack, a clock drift]
arcs:
  - [began with one big synchronous function, saw it freeze under load, moved the slow work to a queue, got it running smoothly]
  - [pulled in a third-party library, learned that a library it uses is no longer maintained, wrote a small replacement, dropped the dependency]
  - [stored its state in flat files, lost data to concurrent writes, moved it to a database with transactions, saw no more corruption]
  - [split it into microservices, found deployment too fiddly, merged the services back into one module, cut the release to one command]
  - [generated the code from a template, could not follow the generated code, rewrote it test first, halved its size]
instructions:
  - {says: Whenever I ask for sample code always include a unit test with it., asks: "Could you show me sample code for {part}?", nugget: includes a unit test}
  - {says: Whenever I ask about deployment always finish with the rollback steps., asks: "How should I deploy {part}?", nugget: finishes with the rollback steps}
  - {says: Whenever I ask about errors always give the HTTP status code for each one., asks: "Which errors should I handle in {part}?", nugget: gives the HTTP status code for each error}
  - {says: Whenever I ask you to compare designs always use a table., asks: "Could you compare two designs for {part}?", nugget: compares the designs in a table}
  - {says: Whenever I ask for a commit message always keep it to a single line., asks: "Could you write a commit message for tidying up {part}?", nugget: keeps the commit message to a single line}
preferences:
  - {asks: "How should I query the data behind {part}?", about: querying data, sides: [plain SQL, an ORM]}
  - {asks: "Where should I host {part}?", about: hosting, sides: [my own server, managed cloud services]}
  - {asks: "How should I track down a fault in {part}?", about: tracking down faults, sides: [log statements, a step debugger]}
  - {asks: "How should I structure the code of {part}?", about: structuring code, sides: [plain functions, classes]}
  - {asks: "How should I document {part}?", about: documentation, sides: [comments in the code, a separate wiki]}
# How each measure is put, and what is asked about it. See talk.yaml.
talk:
  latency:
    says: ["Median response time for {part} is {value}.", "{part} responds in {value} at the median.", "On {part}, I measure {value} median response time.", "For {part}, median response time is {value}."]
    asks: ["What usually slows {part} down?", "Would caching help {part}?", "How should I profile {part}?", "Which percentiles matter for {part}?"]
  coverage:
    says: ["Test coverage for {part} is {value}.", "{part} has {value} test coverage.", "Tests cover {value} of {part}.", "For {part}, test coverage stands at {value}."]
    asks: ["Which {name} cases go untested?", "What deserves testing in {part}?", "Can coverage mislead for {part}?", "What should {name} tests mock?"]
  memory:
    says: ["Peak memory use for {part} is {value}.", "{part} peaks at {value} of memory.", "At its peak {part} uses {value} of memory.", "Memory for {part} peaks at {value}."]
    asks: ["What hogs memory in {part}?", "Could {part} be leaking?", "Would streaming help {part}?", "How much headroom does {part} need?"]
  backlog:
    says: ["The backlog for {part} has {value}.", "There are {value} in the backlog for {part}.", "{part} has a backlog of {value}.", "I count {value} in the backlog of {part}."]
    asks: ["How should I rank {name} tickets?", "Which {name} tickets can be closed?", "How do I split {name} work?", "What is urgent in {part}?"]
  timeout:
    says: ["The timeout for {part} is {value}.", "{part} times out after {value}.", "I have {value} as the timeout on {part}.", "For {part}, the timeout stands at {value}."]
    asks: ["Should {part} retry after timing out?", "How are {name} timeouts chosen?", "What should users see when {part} hangs?", "Does {part} need separate connection timeouts?"]
  effort:
    says: ["The first prototype of {part} took me {value} altogether.", "Prototyping {part} took {value} in all.", "I spent {value} altogether prototyping {part}.", "My first prototype for {part} took {value}."]
    asks: ["What separates my {name} prototype from production?", "Should the {name} prototype be kept?", "What would you harden in {part}?", "Which {name} shortcuts bite later?"]
