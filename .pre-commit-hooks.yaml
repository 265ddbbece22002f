- id: seesay-alt
  name: Check alt text
  description: Fails on images with no name, or with a file name or placeholder as alt text.
  entry: seesay alt check
  language: python
  files: (?i)\.(x?html|htm|shtml|php|phtml|jinja2?|j2|njk|twig|djhtml|liquid|gohtml|tmpl|gotmpl|vue|mdx?|markdown|rst|jsx?|tsx)$
  # One process loads the models once.
  require_serial: true
  # Warnings do not fail a commit, and would otherwise go unseen.
  verbose: true
