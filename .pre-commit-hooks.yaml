- id: capisce
  name: capisce
  description: Checks that the Cluster API providers in the repository work together
  # pre-commit cannot install one member of a Cargo workspace, so this takes the program from the path.
  language: system
  entry: capisce check .
  # A version in one file is judged against those in all the others.
  pass_filenames: false
