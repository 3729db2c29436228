# docs/generator.md explains each key. Fields are named without the wrapper of their body.

operations:
  store_vectors:
    effect: change
    groups: [retrieval]
    advertise: [store]
    files: { keys: [any, vectors] }

  get_stored_vectors:
    effect: read
    groups: [retrieval]
    verbatim: true
    advertise: [store]
    files: { keys: [any, vectors] }
    vectors: true

  find_similar_vectors:
    effect: read
    groups: [retrieval]
    verbatim: true
    advertise: [store]
    files: { key: [any, vector] }
    omit: [keys]
    vectors: true

  delete_stored_vectors:
    effect: destroy
    groups: [retrieval]
    confirm: remove those entries from the vector store
    advertise: [store]
    files: { keys: [any, vectors] }

  list_collections:
    effect: read
    groups: [retrieval]
    advertise: []
    switch: agents
    hints:
      all_users: Include other accounts'; admins only

  create_collection:
    effect: change
    groups: [retrieval]
    must_not_exist: { name: collection }
    switch: agents

  upload_to_collection:
    effect: change
    groups: [retrieval]
    # Its hook checks the collection's name, and asks for consent before another file's entry is replaced.
    may_confirm: true
    arguments:
      default_name: { type: string, hint: "Name in the collection unless this file has an entry already; each fills it" }
      entry_name: { type: string, hint: "Name in the collection; default the file's. An entry of that name is replaced" }
    decodes_path: true
    switch: agents
    each: file
    each_name: default_name
    hints:
      name: Collection; created if missing
      file: PDF, DOCX, HTML or UTF-8 text

  list_collection_entries:
    effect: read
    groups: [retrieval]
    advertise: [query, offset]
    decodes_path: true
    choices: { name: collection }
    list: { at: entries, search: [], page_size: 100 }
    switch: agents
    hints:
      name: An existing collection

  search_collection:
    effect: read
    groups: [retrieval]
    verbatim: true
    decodes_path: true
    choices: { name: collection }
    vectors: true
    switch: agents
    hints:
      name: An existing collection

# Hints for every operation that takes the type. An operation's own hint wins.
type_hints:
  undocumented.StoreEntries:
    keys: Vectors of equal length; an existing one is overwritten
    values: One text per vector, in the same order
    store: Name of the store; omit for the shared default
    backend: Store engine; default local-store, which lives in memory only

  undocumented.StoreKeys:
    keys: The exact vectors that were stored
    store: Name of the store; omit for the shared default
    backend: Store engine; default local-store, which lives in memory only

  undocumented.StoreQuery:
    key: Vector to match, as long as the stored ones
    topk: How many nearest entries to return
    store: Name of the store; omit for the shared default
    backend: Store engine; default local-store, which lives in memory only

  undocumented.Collection:
    name: Name of the new collection

  undocumented.CollectionQuery:
    query: What to look for, in plain words
    max_results: Most passages to return
