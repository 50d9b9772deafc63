# Optional: a category that only entities.csv names gets plain phrases made from its name.
valve:
  family: component
  visual: a photo of an industrial valve
  anaphors: [the valve in this photo, the valve pictured here, the fitting in my picture]
pump: {family: component}
drive part: {family: component}
meter: {family: component, visual: a photo of a measuring instrument}
