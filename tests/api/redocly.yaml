# Redocly's recommended rules, with every warning an error.
extends:
  - recommended-strict
rules:
  info-license: off # The project names no licence.
  no-invalid-schema-examples: error
  no-required-schema-properties-undefined: error
