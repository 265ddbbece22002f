- id: seesay-alt
  name: Check alt text
  description: Fails on images with no name, or with a file name or placeholder as alt text.
  entry: seesay alt check
  language: python
  files: (?i)\.(adoc|asciidoc|ascx|asp|aspx|astro|cshtml|djhtml|doc|docm|docx|dotx|eex|ejs|epub|erb|eta|gohtml|gotmpl|handlebars|hbs|htm|html|ipynb|j2|jinja|jinja2|js|jsp|jsx|liquid|markdown|master|md|mdoc|mdx|mustache|myst|njk|odg|odp|ods|odt|pdf|php|phtml|potx|ppsx|ppt|pptm|pptx|qmd|razor|rhtml|rmd|rst|shtml|svelte|svx|tmpl|tsx|twig|vbhtml|vue|webc|xhtml|xls|xlsm|xlsx)$
  # One process loads the models once.
  require_serial: true
  # Warnings do not fail a commit, and would otherwise go unseen.
  verbose: true
