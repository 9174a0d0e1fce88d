openapi: 3.0.3
info:
  title: Drafthall API
  version: '1'
  description: 'Everything that the pages do. Send a staff API token or a player''s
    token as `Authorization: Bearer TOKEN`. An error has a `code` and a `detail` that
    names the cause; a 400 also lists the `fields` at fault.'
paths:
  /api/v1/account/:
    get:
      operationId: account_retrieve
      description: 'An account: its name and address.'
      tags:
      - account
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          description: ''
    patch:
      operationId: account_partial_update
      description: 'An account: correct its name. Its players keep theirs.'
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAccountNameRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnAccount'
          description: ''
  /api/v1/accounts/:
    post:
      operationId: accounts_create
      description: 'A guest: turn into an account, and keep your history.'
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
  /api/v1/card-sets/:
    get:
      operationId: card_sets_list
      description: 'Anyone: the card sets that you can build and check decks with.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - card-sets
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardSetList'
          description: ''
  /api/v1/card-sets/{set_id}/cards/:
    get:
      operationId: card_sets_cards_list
      description: 'Anyone: search such a set, as the deck builder does.'
      parameters:
      - in: query
        name: arena
        schema:
          type: string
      - in: query
        name: class
        schema:
          type: string
      - in: query
        name: cost
        schema:
          type: string
      - in: query
        name: counter
        schema:
          type: string
      - in: query
        name: faction
        schema:
          type: string
      - in: query
        name: inkable
        schema:
          type: string
      - in: query
        name: legal_in
        schema:
          type: string
        description: A format's id. Cards that it allows in no deck today are left
          out.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: pitch
        schema:
          type: string
      - in: query
        name: q
        schema:
          type: string
        description: Words on the card, or a code such as a set and number.
      - in: query
        name: rarity
        schema:
          type: string
      - in: query
        name: set
        schema:
          type: string
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: query
        name: type
        schema:
          type: string
      - in: query
        name: zone
        schema:
          type: string
      tags:
      - card-sets
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardList'
          description: ''
  /api/v1/casual-games/:
    post:
      operationId: casual_games_create
      description: 'Anyone: open a game.'
      tags:
      - casual-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seated'
          description: ''
  /api/v1/casual-games/{code}/:
    get:
      operationId: casual_games_retrieve
      description: 'Anyone: the game''s room, once it has begun.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - casual-games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CasualGame'
          description: ''
  /api/v1/casual-games/{code}/join/:
    post:
      operationId: casual_games_join_create
      description: 'Anyone: take a seat.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - casual-games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SitDownRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seated'
          description: ''
  /api/v1/casual-games/{code}/start/:
    post:
      operationId: casual_games_start_create
      description: 'The host: give the empty seats to bots.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - casual-games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CasualGame'
          description: ''
  /api/v1/casual-pads/:
    post:
      operationId: casual_pads_create
      description: 'Anyone: open a scorepad.'
      tags:
      - casual-pads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPadRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PadSeat'
          description: ''
  /api/v1/casual-pads/{code}/join/:
    post:
      operationId: casual_pads_join_create
      description: 'Anyone with the code: take a free seat.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - casual-pads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinPadRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PadSeat'
          description: ''
  /api/v1/catalogues/{game_id}/cards/:
    get:
      operationId: catalogues_cards_list
      description: 'Anyone: search a game''s catalogue, as the deck builder does.'
      parameters:
      - in: query
        name: arena
        schema:
          type: string
      - in: query
        name: class
        schema:
          type: string
      - in: query
        name: cost
        schema:
          type: string
      - in: query
        name: counter
        schema:
          type: string
      - in: query
        name: faction
        schema:
          type: string
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: query
        name: inkable
        schema:
          type: string
      - in: query
        name: legal_in
        schema:
          type: string
        description: A format's id. Cards that it allows in no deck today are left
          out.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: pitch
        schema:
          type: string
      - in: query
        name: q
        schema:
          type: string
        description: Words on the card, or a code such as a set and number.
      - in: query
        name: rarity
        schema:
          type: string
      - in: query
        name: set
        schema:
          type: string
      - in: query
        name: type
        schema:
          type: string
      - in: query
        name: zone
        schema:
          type: string
      tags:
      - catalogues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardList'
          description: ''
  /api/v1/checkcards/:
    post:
      operationId: checkcards_create
      description: 'Anyone: what is in card lists or cubes. Nothing is stored.'
      tags:
      - checkcards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardsCheckRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CardsCheckRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardsReport'
          description: ''
  /api/v1/checkdeck/:
    post:
      operationId: checkdeck_create
      description: 'Anyone: the verdict on a deck list. Nothing is stored.'
      tags:
      - checkdeck
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckCheckRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/DeckCheckRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
          description: ''
  /api/v1/deck-formats/:
    get:
      operationId: deck_formats_list
      description: 'Anyone: the constructed formats, with the stores'' own.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - deck-formats
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeckFormatList'
          description: ''
  /api/v1/decks/:
    get:
      operationId: decks_list
      description: The decks saved with your token.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - decks
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSavedDeckList'
          description: ''
    post:
      operationId: decks_create
      description: 'Anyone: save a deck. The first one answers with the token for
        your decks.'
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDeckRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewDeckRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedDeck'
          description: ''
  /api/v1/decks/{deck_id}/:
    get:
      operationId: decks_retrieve
      description: 'Its owner: a saved deck and its verdict.'
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - decks
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedDeck'
          description: ''
    patch:
      operationId: decks_partial_update
      description: 'Its owner: change it. A list replaces its cards.'
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDeckChangeRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedDeckChangeRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedDeck'
          description: ''
    delete:
      operationId: decks_destroy
      description: 'Its owner: delete it. Registered copies stay.'
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - decks
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/decks/{deck_id}/deck.{layout}:
    get:
      operationId: decks_deck._retrieve
      description: 'Its owner: the deck as txt, csv, dek, mtgo (its text) or cod.'
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: layout
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            '*/*':
              schema:
                type: string
          description: ''
  /api/v1/demos/:
    post:
      operationId: demos_create
      description: 'Anyone: start a draft against bots.'
      tags:
      - demos
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
          description: ''
  /api/v1/drafts/{room_id}/:
    get:
      operationId: drafts_retrieve
      description: 'Anyone: who holds which packs, and whose deck is in.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
  /api/v1/drafts/{room_id}/add-time/:
    post:
      operationId: drafts_add_time_create
      description: 'Staff or the host: add to the running clocks.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SecondsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
  /api/v1/drafts/{room_id}/log/:
    get:
      operationId: drafts_log_list
      description: 'Staff or the host, after the picks: every seat''s.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPickList'
          description: ''
  /api/v1/drafts/{room_id}/pause/:
    post:
      operationId: drafts_pause_create
      description: 'Staff or the host: pause.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
  /api/v1/drafts/{room_id}/pull-list/:
    get:
      operationId: drafts_pull_list_list
      description: 'Staff or the host, after the picks: who gets which card.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPullList'
          description: ''
  /api/v1/drafts/{room_id}/resume/:
    post:
      operationId: drafts_resume_create
      description: 'Staff or the host: resume.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/bot/:
    post:
      operationId: drafts_seats_bot_create
      description: 'Staff or the host: hand to a bot, or back.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotPlaysRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck/:
    get:
      operationId: drafts_seats_deck_retrieve
      description: 'The seat''s player, or staff: the deck in the builder, and its
        verdict.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
          description: ''
    put:
      operationId: drafts_seats_deck_update
      description: 'The seat''s player, or staff: replace the deck in the builder.
        The rest of the pool is the sideboard.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MainDeckRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck.{layout}:
    get:
      operationId: drafts_seats_deck._retrieve
      description: 'The seat''s player, or staff: the deck as csv, arena, dek, mtgo
        (its text) or cod.'
      parameters:
      - in: path
        name: layout
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            '*/*':
              schema:
                type: string
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck.txt:
    get:
      operationId: drafts_seats_deck.txt_retrieve
      description: 'The seat''s player, or staff: the deck as text.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/plain:
              schema:
                type: string
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck/lands/:
    post:
      operationId: drafts_seats_deck_lands_create
      description: 'The seat''s player, or staff: give the deck the basic lands it
        needs.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck/submit/:
    post:
      operationId: drafts_seats_deck_submit_create
      description: 'The seat''s player, or staff: submit, or sideboard.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/deck/suggest/:
    post:
      operationId: drafts_seats_deck_suggest_create
      description: 'The seat''s player, or staff: build the suggested deck.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Build'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/link/:
    post:
      operationId: drafts_seats_link_create
      description: 'Staff or the host: move the seat to another device. The old token
        loses it.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerSecret'
          description: ''
  /api/v1/drafts/{room_id}/seats/{number}/picks/:
    get:
      operationId: drafts_seats_picks_list
      description: 'The seat''s player, or staff, after the picks: that seat''s.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPickList'
          description: ''
  /api/v1/events/{code}/:
    get:
      operationId: events_retrieve
      description: 'Anyone: the event, its next step and what blocks it.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
    patch:
      operationId: events_partial_update
      description: 'Staff: change settings. Those that shape the draft are fixed once
        it starts.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/add-draft-time/:
    post:
      operationId: events_add_draft_time_create
      description: 'Staff: for a draft on paper.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/announcements/:
    post:
      operationId: events_announcements_create
      description: 'Staff: announce.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnounceRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
  /api/v1/events/{code}/break/:
    post:
      operationId: events_break_create
      description: 'Staff: before the next step.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/cancel/:
    post:
      operationId: events_cancel_create
      description: 'Staff: call the event off.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/check-lists/:
    post:
      operationId: events_check_lists_create
      description: 'Staff: check those that came before the catalogue.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/claims/:
    get:
      operationId: events_claims_list
      description: 'Staff: the ten who have waited longest to be recognised.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOpenClaimList'
          description: ''
    post:
      operationId: events_claims_create
      description: 'Anyone: say that you have played here before. Once staff confirm
        it, the token holds that player.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewClaim'
          description: ''
  /api/v1/events/{code}/claims/{claim_id}/confirm/:
    post:
      operationId: events_claims_confirm_create
      description: 'Staff: it is them.'
      parameters:
      - in: path
        name: claim_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmClaimRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/events/{code}/claims/{claim_id}/turn-down/:
    post:
      operationId: events_claims_turn_down_create
      description: 'Staff: they stay a new player.'
      parameters:
      - in: path
        name: claim_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/events/{code}/close-lists/:
    post:
      operationId: events_close_lists_create
      description: 'Staff: make them private.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/copies/:
    post:
      operationId: events_copies_create
      description: 'Staff: copy the event with its stages, and no players.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CopyRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/deck-check/:
    post:
      operationId: events_deck_check_create
      description: 'Staff: draw an open table at random.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/demo/end/:
    post:
      operationId: events_demo_end_create
      description: 'Staff: delete a demo now.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/demo/results/:
    post:
      operationId: events_demo_results_create
      description: 'Staff: have a demo''s made-up players report.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/desk/:
    get:
      operationId: events_desk_list
      description: 'Staff: who is here and has paid, then the waiting list in its
        order.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeskRowList'
          description: ''
  /api/v1/events/{code}/details/:
    get:
      operationId: events_details_list
      description: 'Staff: each player''s publisher id, year of birth, division and
        answers.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerSheetList'
          description: ''
  /api/v1/events/{code}/entries/:
    get:
      operationId: events_entries_list
      description: 'Anyone: who is in the event. Staff also see who left before the
        start.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryList'
          description: ''
    post:
      operationId: events_entries_create
      description: 'Staff: add a player, checked in if the start is within 12 hours.
        Also after the start.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayerRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/accept-list/:
    post:
      operationId: events_entries_accept_list_create
      description: 'Staff: let it play as it is.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/arrange/:
    post:
      operationId: events_entries_arrange_create
      description: 'Staff: award byes, or fix a table.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrangeRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/check-in/:
    post:
      operationId: events_entries_check_in_create
      description: 'Staff: check in, or undo it.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/deck/:
    get:
      operationId: events_entries_deck_retrieve
      description: 'The player, or staff: the deck as registered for game one, and
        its verdict.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: player
        schema:
          type: integer
          nullable: true
        description: 'Which of a team. Default: your own, or the first.'
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/details/:
    get:
      operationId: events_entries_details_retrieve
      description: 'The player, or staff: what they gave at sign-up.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: player
        schema:
          type: integer
        description: 'Which of a team. Default: your own, or the first.'
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Details'
          description: ''
    patch:
      operationId: events_entries_details_partial_update
      description: 'The player, or staff: correct them. An empty value deletes one.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: player
        schema:
          type: integer
        description: 'Which of a team. Default: your own, or the first.'
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDetailsRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Details'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/drop/:
    post:
      operationId: events_entries_drop_create
      description: 'The player, or staff: leave the event.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/link/:
    post:
      operationId: events_entries_link_create
      description: 'Staff: move the seat to a new token, which is good for this event
        only.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WhichPlayerRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/list/:
    get:
      operationId: events_entries_list_retrieve
      description: 'The player, staff, or anyone once the lists are open: a constructed
        list and its verdict.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: player
        schema:
          type: integer
          nullable: true
        description: 'Which of a team. Default: your own, or the first.'
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
    put:
      operationId: events_entries_list_update
      description: 'The player until the deadline, or staff: register a list. One
        with faults is kept too.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: player
        schema:
          type: integer
          nullable: true
        description: 'Which of a team. Default: your own, or the first.'
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ListRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/name-list/:
    post:
      operationId: events_entries_name_list_create
      description: 'The player, or staff: change the deck''s name.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckNameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/paid/:
    post:
      operationId: events_entries_paid_create
      description: 'Staff: tick as paid, or undo it.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaidRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeskEntry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/penalties/:
    get:
      operationId: events_entries_penalties_list
      description: 'Staff: the penalties of players with this name, in all of the
        store''s events.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPenaltyList'
          description: ''
    post:
      operationId: events_entries_penalties_create
      description: 'Staff: give a penalty.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PenaltyInputRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Penalty'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/penalties/{penalty_id}/withdraw/:
    post:
      operationId: events_entries_penalties_withdraw_create
      description: 'Staff: take it back.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: path
        name: penalty_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/refuse-list/:
    post:
      operationId: events_entries_refuse_list_create
      description: 'Staff: decide against a list in doubt.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DecisionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/reinstate/:
    post:
      operationId: events_entries_reinstate_create
      description: 'Staff, or before the start the player: undo a drop or a no-show.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThisRoundRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/rename/:
    post:
      operationId: events_entries_rename_create
      description: 'Staff: correct the name.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/seat/:
    post:
      operationId: events_entries_seat_create
      description: 'Staff: off the waiting list, out of turn.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/split/:
    post:
      operationId: events_entries_split_create
      description: 'Staff, before the start: make each player an entry.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/entries/{entry_id}/standing/:
    get:
      operationId: events_entries_standing_retrieve
      description: 'Anyone: how a player''s figures come about, and what separates
        them from the next.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: entry_id
        schema:
          type: integer
        required: true
      - in: query
        name: round
        schema:
          type: integer
        description: As they were after this round.
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Explanation'
          description: ''
  /api/v1/events/{code}/entries/import/:
    post:
      operationId: events_entries_import_create
      description: 'Staff: add players from a list, all or none.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerListRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlayerListRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerImport'
          description: ''
  /api/v1/events/{code}/entries/team-up/:
    post:
      operationId: events_entries_team_up_create
      description: Staff, before the start.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntriesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
  /api/v1/events/{code}/event.json:
    get:
      operationId: events_event.json_retrieve
      description: 'Staff: the whole event, as a file that any Drafthall can import.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/v1/events/{code}/field/:
    get:
      operationId: events_field_list
      description: 'Anyone: the share and record of each deck name. Empty until the
        lists are open and the event has started.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFieldRowList'
          description: ''
  /api/v1/events/{code}/finish/:
    post:
      operationId: events_finish_create
      description: 'Staff: finish the event. No table may be open.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/history/:
    get:
      operationId: events_history_list
      description: 'Staff: the audit log, the latest first.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHistoryLineList'
          description: ''
  /api/v1/events/{code}/hold/:
    post:
      operationId: events_hold_create
      description: 'Staff: keep the next step from being taken by itself.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/join/:
    post:
      operationId: events_join_create
      description: 'Anyone: sign up.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
          description: ''
  /api/v1/events/{code}/judge-calls/:
    get:
      operationId: events_judge_calls_list
      description: 'Staff: the open calls, the longest wait first. A player: that
        of their own table.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedJudgeCallList'
          description: ''
    post:
      operationId: events_judge_calls_create
      description: 'A player: call a judge to their table. An open call is returned
        as it is.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/judge-calls/{call_id}/claim/:
    post:
      operationId: events_judge_calls_claim_create
      description: 'Staff: take it, unless another judge has it.'
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/judge-calls/{call_id}/close/:
    post:
      operationId: events_judge_calls_close_create
      description: 'Staff: close it.'
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/judge-calls/{call_id}/give-time/:
    post:
      operationId: events_judge_calls_give_time_create
      description: 'Staff: add to the table''s extra time, once, and close it.'
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallTimeRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/judge-calls/{call_id}/release/:
    post:
      operationId: events_judge_calls_release_create
      description: 'Staff: give up one''s own claim.'
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/judge-calls/{call_id}/take-back/:
    post:
      operationId: events_judge_calls_take_back_create
      description: 'The player who called: close it.'
      parameters:
      - in: path
        name: call_id
        schema:
          type: integer
        required: true
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgeCall'
          description: ''
  /api/v1/events/{code}/lists/:
    get:
      operationId: events_lists_list
      description: 'Staff, or anyone once the lists are open: every player''s list,
        those that need attention first.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRegistrationList'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/:
    get:
      operationId: events_matches_retrieve
      description: 'Anyone: one match.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/bye/:
    post:
      operationId: events_matches_bye_create
      description: 'Staff: with no opponent, a bye or a loss.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ByeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/clear/:
    post:
      operationId: events_matches_clear_create
      description: 'Staff: open the table again.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevisionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/confirm/:
    post:
      operationId: events_matches_confirm_create
      description: 'The opponent: agree.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevisionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/dispute/:
    post:
      operationId: events_matches_dispute_create
      description: 'The opponent: object.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevisionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/double-loss/:
    post:
      operationId: events_matches_double_loss_create
      description: 'Staff: both lose.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevisionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/effect/:
    get:
      operationId: events_matches_effect_list
      description: 'Staff: whose place or points the match''s last correction changed.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedShiftList'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/extend/:
    post:
      operationId: events_matches_extend_create
      description: 'Staff: set its extra time.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/no-show/:
    post:
      operationId: events_matches_no_show_create
      description: 'Staff: these players lose.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoShowRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/online/:
    post:
      operationId: events_matches_online_create
      description: 'Staff: online, or on paper.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OnlineRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/ready/:
    post:
      operationId: events_matches_ready_create
      description: 'A player: ready for the next game.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadyRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/report/:
    post:
      operationId: events_matches_report_create
      description: 'A player: report the result.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/result/:
    post:
      operationId: events_matches_result_create
      description: 'Staff: set or correct the result.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/matches/{match_id}/scorepad/:
    post:
      operationId: events_matches_scorepad_create
      description: 'A player of the match, or staff: open its pad.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: match_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
  /api/v1/events/{code}/me/:
    get:
      operationId: events_me_retrieve
      description: 'A player: what to do now.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Situation'
          description: ''
  /api/v1/events/{code}/news/:
    get:
      operationId: events_news_retrieve
      description: 'Anyone: the announcements, and for a player where they are wanted.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
          description: ''
  /api/v1/events/{code}/open-lists/:
    post:
      operationId: events_open_lists_create
      description: 'Staff: show them to anyone.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/pause-drafts/:
    post:
      operationId: events_pause_drafts_create
      description: 'Staff: every table.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/picture/:
    post:
      operationId: events_picture_create
      description: 'Staff: set or replace the picture.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EventPictureRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
    delete:
      operationId: events_picture_destroy
      description: 'Staff: remove the picture.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/events/{code}/players.{kind}:
    get:
      operationId: events_players._retrieve
      description: 'Staff: the players, with their publisher ids, years of birth,
        divisions and answers.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                type: string
                format: binary
          description: ''
  /api/v1/events/{code}/pods/:
    get:
      operationId: events_pods_list
      description: 'Anyone: who sits where.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPodList'
          description: ''
  /api/v1/events/{code}/prizes/:
    get:
      operationId: events_prizes_retrieve
      description: 'Anyone: the split, by the standings as they are now. A dropped
        player''s prize is for them and staff.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payout'
          description: ''
    put:
      operationId: events_prizes_update
      description: Staff. A term that is left out stays as it is.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrizePoolRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payout'
          description: ''
    delete:
      operationId: events_prizes_destroy
      description: Staff.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/events/{code}/questions/:
    post:
      operationId: events_questions_create
      description: 'Staff: add a question to the sign-up.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuestionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
  /api/v1/events/{code}/questions/{question_id}/:
    patch:
      operationId: events_questions_partial_update
      description: 'Staff: change it. Answers stay.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: question_id
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedQuestionRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
    delete:
      operationId: events_questions_destroy
      description: 'Staff: remove it, with its answers.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: question_id
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/events/{code}/release/:
    post:
      operationId: events_release_create
      description: 'Staff: end a hold, or try a failed step again.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/reopen/:
    post:
      operationId: events_reopen_create
      description: 'Staff: undo the finish, to play more rounds.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/repeat/:
    post:
      operationId: events_repeat_create
      description: 'Staff: keep copies for the coming four weeks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/results.{kind}:
    get:
      operationId: events_results._retrieve
      description: 'Anyone: every result, in the layout that `drafthall standings`
        reads.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                type: string
                format: binary
          description: ''
  /api/v1/events/{code}/resume-drafts/:
    post:
      operationId: events_resume_drafts_create
      description: 'Staff: every table.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/roster/:
    get:
      operationId: events_roster_retrieve
      description: 'Staff: the players, as a file that the publisher''s tournament
        program opens, such as TOM.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: leave_out
        schema:
          type: boolean
          default: false
        description: Leave out those whose details are missing.
      - in: query
        name: organiser_id
        schema:
          type: string
          minLength: 1
          maxLength: 80
        description: With the publisher.
      - in: query
        name: organiser_name
        schema:
          type: string
          minLength: 1
          maxLength: 80
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/xml:
              schema:
                type: string
                format: binary
          description: ''
  /api/v1/events/{code}/rounds/:
    get:
      operationId: events_rounds_list
      description: 'Anyone: the rounds so far, with their clocks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundList'
          description: ''
    post:
      operationId: events_rounds_create
      description: 'Staff: pair the next round now.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/add-time/:
    post:
      operationId: events_rounds_add_time_create
      description: 'Staff: add or take off time.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MinutesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/break-up/:
    post:
      operationId: events_rounds_break_up_create
      description: 'Staff: undo these players'' matches.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairingsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/by-hand/:
    post:
      operationId: events_rounds_by_hand_create
      description: 'Staff: a match, a bye or a loss.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ByHandRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/by-name/:
    get:
      operationId: events_rounds_by_name_list
      description: 'Anyone: a round''s pairings, with a line for each player.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNameLineList'
          description: ''
  /api/v1/events/{code}/rounds/{number}/call-time/:
    post:
      operationId: events_rounds_call_time_create
      description: 'Staff: call time now.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/keep/:
    post:
      operationId: events_rounds_keep_create
      description: 'Staff: keep the round despite a correction.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/matches/:
    get:
      operationId: events_rounds_matches_list
      description: 'Anyone: a round''s pairings and results.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
  /api/v1/events/{code}/rounds/{number}/pair-the-rest/:
    post:
      operationId: events_rounds_pair_the_rest_create
      description: 'Staff: pair everyone without a match.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/preview/:
    get:
      operationId: events_rounds_preview_list
      description: 'Staff: the latest round''s matches, published or not.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
  /api/v1/events/{code}/rounds/{number}/proposal/:
    get:
      operationId: events_rounds_proposal_retrieve
      description: |-
        Staff: the fewest unfinished tables to change, so that the round fits the corrected points.

        A preview is paired afresh.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repair'
          description: ''
  /api/v1/events/{code}/rounds/{number}/publish/:
    post:
      operationId: events_rounds_publish_create
      description: 'Staff: show a previewed round to everyone.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShownRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/repair/:
    post:
      operationId: events_rounds_repair_create
      description: 'Staff: take the proposal.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RepairKeyRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/start-clock/:
    post:
      operationId: events_rounds_start_clock_create
      description: 'Staff: start the clock from the full time.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/swap/:
    post:
      operationId: events_rounds_swap_create
      description: 'Staff: two players trade places.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairingsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
  /api/v1/events/{code}/rounds/{number}/unpair/:
    post:
      operationId: events_rounds_unpair_create
      description: 'Staff: delete the latest round.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UnpairRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/seats/:
    get:
      operationId: events_seats_retrieve
      description: 'Anyone: how many players have seats, and how many wait.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seats'
          description: ''
  /api/v1/events/{code}/shuffle/:
    get:
      operationId: events_shuffle_retrieve
      description: 'Anyone: the record that `drafthall verifyshuffle` checks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shuffle'
          description: ''
  /api/v1/events/{code}/sign-up/:
    get:
      operationId: events_sign_up_retrieve
      description: 'Anyone: what the event asks of those who join.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpSheet'
          description: ''
  /api/v1/events/{code}/stages/:
    get:
      operationId: events_stages_list
      description: 'Anyone: the event''s stages.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStageList'
          description: ''
    post:
      operationId: events_stages_create
      description: 'Staff: add a stage at the end. By default a top cut with the same
        decks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stage'
          description: ''
  /api/v1/events/{code}/stages/{number}/:
    patch:
      operationId: events_stages_partial_update
      description: 'Staff: change a stage that is still to come.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedStageSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stage'
          description: ''
    delete:
      operationId: events_stages_destroy
      description: 'Staff: remove a stage that is still to come.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/events/{code}/stages/{number}/begin/:
    post:
      operationId: events_stages_begin_create
      description: 'Staff: make the cut, and begin this stage.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/stages/{number}/bracket/:
    get:
      operationId: events_stages_bracket_list
      description: 'Anyone: an elimination stage''s ties. With several divisions,
        one bracket follows another.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTieList'
          description: ''
  /api/v1/events/{code}/stages/{number}/undo/:
    post:
      operationId: events_stages_undo_create
      description: 'Staff: take back its start.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/standings/:
    get:
      operationId: events_standings_list
      description: 'Anyone: the standings, with every result that counts so far, one
        division after another.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: round
        schema:
          type: integer
        description: As they were after this round.
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStandingList'
          description: ''
  /api/v1/events/{code}/standings.{kind}:
    get:
      operationId: events_standings._retrieve
      description: 'Anyone: the standings, with unrounded tiebreaks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: kind
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                type: string
                format: binary
          description: ''
  /api/v1/events/{code}/start/:
    post:
      operationId: events_start_create
      description: 'Staff: seat the players and start the draft now.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/stop-repeating/:
    post:
      operationId: events_stop_repeating_create
      description: 'Staff: make no more weeks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StopRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/take-newer-rules/:
    post:
      operationId: events_take_newer_rules_create
      description: 'Staff: copy the cards and format again.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/events/{code}/use-for-series/:
    post:
      operationId: events_use_for_series_create
      description: 'Staff: make the later weeks like this one.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - events
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/formats/:
    get:
      operationId: formats_list
      description: 'Anyone: the formats, with the sizes that can be set.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - formats
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFormatList'
          description: ''
  /api/v1/games/{room_id}/log/:
    get:
      operationId: games_log_list
      description: 'Anyone: the game in words, as far as you may know it.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLogLineList'
          description: ''
  /api/v1/games/{room_id}/seats/{number}/auto-pass/:
    post:
      operationId: games_seats_auto_pass_create
      description: 'The seat''s player: be passed for when you have no play.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AutoPassRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/games/{room_id}/seats/{number}/concede/:
    post:
      operationId: games_seats_concede_create
      description: 'The seat''s player, or staff: concede the game.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/invitations/accept/:
    post:
      operationId: invitations_accept_create
      description: 'Anyone with an invitation, such as the link that `drafthall serve`
        prints: use it.'
      tags:
      - invitations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptanceRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Accepted'
          description: ''
  /api/v1/lobbies/:
    post:
      operationId: lobbies_create
      description: 'Anyone: open a draft with no event, as its host.'
      tags:
      - lobbies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLobbyRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Arrival'
          description: ''
  /api/v1/lobbies/{code}/:
    get:
      operationId: lobbies_retrieve
      description: 'Anyone: who has a seat, and the room once it has started.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - lobbies
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
          description: ''
  /api/v1/lobbies/{code}/close/:
    post:
      operationId: lobbies_close_create
      description: 'The host: make the decks final and publish the seed.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - lobbies
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
          description: ''
  /api/v1/lobbies/{code}/join/:
    post:
      operationId: lobbies_join_create
      description: 'Anyone: take a seat.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - lobbies
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Arrival'
          description: ''
  /api/v1/lobbies/{code}/members/{player_id}/leave/:
    post:
      operationId: lobbies_members_leave_create
      description: 'That player, or the host: free the seat.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      tags:
      - lobbies
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
          description: ''
  /api/v1/lobbies/{code}/shuffle/:
    get:
      operationId: lobbies_shuffle_retrieve
      description: 'Anyone: the record that `drafthall verifyshuffle` checks.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - lobbies
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shuffle'
          description: ''
  /api/v1/lobbies/{code}/start/:
    post:
      operationId: lobbies_start_create
      description: 'The host: start, with bots in the empty seats.'
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - lobbies
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
          description: ''
  /api/v1/me/:
    get:
      operationId: me_list
      description: The players that your token holds.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOwnPlayerList'
          description: ''
  /api/v1/me/data.json:
    get:
      operationId: me_data.json_retrieve
      description: All that is kept about your account and your players.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/v1/me/delete-account/:
    post:
      operationId: me_delete_account_create
      description: 'An account: delete it with its saved decks, and erase its name
        at every store.'
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/me/devices/:
    get:
      operationId: me_devices_list
      description: The devices and links that hold your players, and the browsers
        that are signed in to your account.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeviceList'
          description: ''
  /api/v1/me/devices/{device_id}/:
    delete:
      operationId: me_devices_destroy
      description: Remove one. A seat that was moved to it comes back.
      parameters:
      - in: path
        name: device_id
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/me/erase/:
    post:
      operationId: me_erase_create
      description: 'A guest: erase your name, which you send to confirm.'
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/me/players/:
    post:
      operationId: me_players_create
      description: 'An account: add a guest, or saved decks, whose token you hold.'
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestTokenRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/pad-games/:
    get:
      operationId: pad_games_list
      description: 'Anyone: the games that have a scorepad.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - pad-games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPadKindList'
          description: ''
  /api/v1/pads/{room_id}/result/:
    get:
      operationId: pads_result_retrieve
      description: 'Anyone: the result of a scorepad''s finished games.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - pads
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PadResult'
          description: ''
  /api/v1/password-reset/:
    post:
      operationId: password_reset_create
      description: 'Anyone: have a link mailed that resets the password. Refused where
        no mail is set up.'
      tags:
      - password-reset
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequestRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/password-reset/confirm/:
    post:
      operationId: password_reset_confirm_create
      description: 'Anyone with that link: set the password. The account''s tokens
        and private links stop working.'
      tags:
      - password-reset
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/rooms/{room_id}/:
    get:
      operationId: rooms_retrieve
      description: 'Anyone: your own seat''s view, or else a spectator''s.'
      parameters:
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rooms
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/rooms/{room_id}/seats/{number}/:
    get:
      operationId: rooms_seats_retrieve
      description: 'The seat''s player, or staff: that seat''s view.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rooms
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/rooms/{room_id}/seats/{number}/moves/:
    post:
      operationId: rooms_seats_moves_create
      description: 'The seat''s player, or staff: move, and get the new view. Sending
        the same move again changes nothing.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rooms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/rooms/{room_id}/seats/{number}/set-aside/:
    post:
      operationId: rooms_seats_set_aside_create
      description: 'The seat''s player, or staff: send a pick to the sideboard, or
        bring it back. The deck builder starts from it.'
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rooms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetAsideRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/rooms/{room_id}/seats/{number}/wanted/:
    post:
      operationId: rooms_seats_wanted_create
      description: |-
        The seat's player, or staff: say which cards the timer should take. No other seat sees them.

        In a Rotisserie draft they are a queue: when the turn comes, the first card still there is picked at once.
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: path
        name: room_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rooms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          description: ''
  /api/v1/shared-decks/{share_code}/:
    get:
      operationId: shared_decks_retrieve
      description: 'Anyone with its share code: a saved deck.'
      parameters:
      - in: path
        name: share_code
        schema:
          type: string
        required: true
      tags:
      - shared-decks
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedDeck'
          description: ''
  /api/v1/stores/:
    get:
      operationId: stores_list
      description: The stores where you are on the staff.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStoreList'
          description: ''
  /api/v1/stores/{slug}/:
    get:
      operationId: stores_retrieve
      description: 'Staff: read the store''s settings.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Store'
          description: ''
    patch:
      operationId: stores_partial_update
      description: 'Owner: change the name, the time zone or the games.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedStoreRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Store'
          description: ''
  /api/v1/stores/{slug}/announcements/:
    get:
      operationId: stores_announcements_list
      description: 'Staff: those that are showing, in any of the store''s events.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAnnouncementList'
          description: ''
    post:
      operationId: stores_announcements_create
      description: 'Staff: announce to every event.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnounceRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
  /api/v1/stores/{slug}/announcements/{announcement_id}/take-down/:
    post:
      operationId: stores_announcements_take_down_create
      description: 'Staff: end it now.'
      parameters:
      - in: path
        name: announcement_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
  /api/v1/stores/{slug}/branding/:
    get:
      operationId: stores_branding_retrieve
      description: 'Anyone: the store''s logo, accent, address and words.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Branding'
          description: ''
    patch:
      operationId: stores_branding_partial_update
      description: 'Owner: change how the store looks.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBrandingRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Branding'
          description: ''
  /api/v1/stores/{slug}/calendar/:
    get:
      operationId: stores_calendar_list
      description: 'Anyone: the listed events from 60 days ago on, the earliest first.'
      parameters:
      - in: query
        name: game
        schema:
          type: string
        description: Only this `game`.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedListingList'
          description: ''
  /api/v1/stores/{slug}/card-sets/:
    get:
      operationId: stores_card_sets_list
      description: 'Staff: the card sets that this store can use.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardSetList'
          description: ''
    post:
      operationId: stores_card_sets_create
      description: 'Staff: import card lists as one set.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CardImportRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/:
    get:
      operationId: stores_card_sets_retrieve
      description: 'Staff: one card set.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
    patch:
      operationId: stores_card_sets_partial_update
      description: 'Staff: change the set''s game, open it to anyone''s decks, or
        close it.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCardSetChangeRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
    delete:
      operationId: stores_card_sets_destroy
      description: 'Staff: delete a card set. Events keep their copy.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/card-sets/{set_id}/cards/:
    get:
      operationId: stores_card_sets_cards_list
      description: 'Staff: the cards of a set.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardList'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/filling/:
    get:
      operationId: stores_card_sets_filling_retrieve
      description: 'Staff: which of the set''s names the catalogue has, with suggestions
        for the others.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filling'
          description: ''
    post:
      operationId: stores_card_sets_filling_create
      description: 'Staff: fill the set in from its game''s catalogue, and settle
        unmatched names.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionsRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filling'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/packs/:
    post:
      operationId: stores_card_sets_packs_create
      description: 'Staff: change the slots of the set''s packs.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PacksRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/pick-order/:
    get:
      operationId: stores_card_sets_pick_order_retrieve
      description: 'Staff: the order that the bots have learned.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PickOrder'
          description: ''
    delete:
      operationId: stores_card_sets_pick_order_destroy
      description: 'Staff: make the bots forget the picks so far.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/card-sets/{set_id}/picture-cache/:
    get:
      operationId: stores_card_sets_picture_cache_retrieve
      description: 'Staff: how many of the card set''s pictures the server has.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureProgress'
          description: ''
    post:
      operationId: stores_card_sets_picture_cache_create
      description: 'Staff: fetch all of the card set''s pictures.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureProgress'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/pictures/:
    post:
      operationId: stores_card_sets_pictures_create
      description: 'Staff: give cards their pictures.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PicturesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/recall/:
    post:
      operationId: stores_card_sets_recall_create
      description: 'Staff: what Recall does.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecallRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/refresh/:
    post:
      operationId: stores_card_sets_refresh_create
      description: 'Staff: have the set''s list replaced by that of its cube on Cube
        Cobra.'
      parameters:
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CubeRefreshRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CubeLink'
          description: ''
  /api/v1/stores/{slug}/card-sets/{set_id}/sample-pack/:
    get:
      operationId: stores_card_sets_sample_pack_list
      description: 'Staff: open a pack of the set, which is another each time.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: set_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCardList'
          description: ''
  /api/v1/stores/{slug}/card-sets/preview/:
    post:
      operationId: stores_card_sets_preview_create
      description: 'Staff: what an import would do.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CardUploadRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
          description: ''
  /api/v1/stores/{slug}/catalogues/:
    get:
      operationId: stores_catalogues_list
      description: 'Staff: each game''s catalogues.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameCataloguesList'
          description: ''
  /api/v1/stores/{slug}/catalogues/{game_id}/:
    get:
      operationId: stores_catalogues_retrieve
      description: 'Staff: one game''s catalogues, with the progress of a download
        or an upload.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCatalogues'
          description: ''
    post:
      operationId: stores_catalogues_create
      description: 'Staff: upload the game''s public card files for this store. Follow
        their reading in `own.step`.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CatalogueUploadRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCatalogues'
          description: ''
    delete:
      operationId: stores_catalogues_destroy
      description: 'Staff: delete the store''s upload. The server''s catalogue then
        applies.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/catalogues/{game_id}/download/:
    post:
      operationId: stores_catalogues_download_create
      description: 'Staff: start a download for the whole server, unless one is running.
        Follow it in `shared.step`.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCatalogues'
          description: ''
  /api/v1/stores/{slug}/catalogues/{game_id}/picture-cache/:
    get:
      operationId: stores_catalogues_picture_cache_retrieve
      description: 'Staff: how many of the catalogue''s pictures the server has.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureProgress'
          description: ''
    post:
      operationId: stores_catalogues_picture_cache_create
      description: 'Staff: fetch all of the catalogue''s pictures.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureProgress'
          description: ''
    delete:
      operationId: stores_catalogues_picture_cache_destroy
      description: 'Staff: fetch pictures only as pages show them. Those that have
        arrived stay.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/catalogues/{game_id}/sets/:
    get:
      operationId: stores_catalogues_sets_list
      description: 'Staff: the sets in the game''s catalogue.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCatalogueSetList'
          description: ''
    post:
      operationId: stores_catalogues_sets_create
      description: 'Staff: make a card set of one set''s boosters.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoosterSetRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardSet'
          description: ''
  /api/v1/stores/{slug}/catalogues/{game_id}/weekly/:
    post:
      operationId: stores_catalogues_weekly_create
      description: 'Staff: switch weekly downloads on or off.'
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WeeklyUpdatesRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCatalogues'
          description: ''
  /api/v1/stores/{slug}/cube-links/:
    get:
      operationId: stores_cube_links_list
      description: 'Staff: the store''s cubes on Cube Cobra.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCubeLinkList'
          description: ''
    post:
      operationId: stores_cube_links_create
      description: 'Staff: import a cube from Cube Cobra.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CubeImportRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CubeLink'
          description: ''
  /api/v1/stores/{slug}/cube-links/{link_id}/:
    get:
      operationId: stores_cube_links_retrieve
      description: 'Staff: how an import or a refresh went.'
      parameters:
      - in: path
        name: link_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CubeLink'
          description: ''
    delete:
      operationId: stores_cube_links_destroy
      description: 'Staff: forget a link. Its set keeps its cards.'
      parameters:
      - in: path
        name: link_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/deck-formats/:
    get:
      operationId: stores_deck_formats_list
      description: 'Staff: the store''s own formats.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeckFormatList'
          description: ''
    post:
      operationId: stores_deck_formats_create
      description: 'Staff: copy a format, to change it.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FormatCopyRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckFormat'
          description: ''
  /api/v1/stores/{slug}/deck-formats/{format_id}/:
    patch:
      operationId: stores_deck_formats_partial_update
      description: 'Staff: change one of the store''s formats. Events keep their copy.'
      parameters:
      - in: path
        name: format_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFormatChangeRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckFormat'
          description: ''
    delete:
      operationId: stores_deck_formats_destroy
      description: 'Staff: delete it. Events and saved decks keep their copy.'
      parameters:
      - in: path
        name: format_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/demo-evening/:
    post:
      operationId: stores_demo_evening_create
      description: 'Staff: open an event with made-up players, for a day.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/stores/{slug}/erased-names/:
    get:
      operationId: stores_erased_names_list
      description: 'Staff: the texts that still name players who erased themselves.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeftoverList'
          description: ''
  /api/v1/stores/{slug}/erased-names/{player_id}/:
    post:
      operationId: stores_erased_names_settle
      description: 'Staff: erase the name from these texts, and leave the player''s
        others for good.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/events/:
    get:
      operationId: stores_events_list
      description: 'Staff: the store''s events, the latest first.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEventSummaryList'
          description: ''
    post:
      operationId: stores_events_create
      description: 'Staff: create an event.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEventRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
  /api/v1/stores/{slug}/events/import/:
    post:
      operationId: stores_events_import_create
      description: 'Staff: a finished event from a file. One that the store already
        has is refused, unless `again`.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/EventImportRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedEvent'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedEvent'
          description: ''
  /api/v1/stores/{slug}/floor/:
    get:
      operationId: stores_floor_retrieve
      description: 'Staff: the open judge calls, and the events that run or start
        within 12 hours.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Floor'
          description: ''
  /api/v1/stores/{slug}/invitations/:
    get:
      operationId: stores_invitations_list
      description: 'Owner: the invitations that still work.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOpenInvitationList'
          description: ''
    post:
      operationId: stores_invitations_create
      description: 'Owner: make a one-time link for a new member of staff.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: ''
  /api/v1/stores/{slug}/invitations/{invitation_id}/:
    delete:
      operationId: stores_invitations_destroy
      description: 'Owner: revoke an invitation.'
      parameters:
      - in: path
        name: invitation_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/logo/:
    post:
      operationId: stores_logo_create
      description: 'Owner: set or replace the logo.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/LogoRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Branding'
          description: ''
    delete:
      operationId: stores_logo_destroy
      description: 'Owner: remove the logo.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/players/:
    get:
      operationId: stores_players_list
      description: 'Staff: the store''s players, the best match first.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: q
        schema:
          type: string
        description: A few letters of the name.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRegularList'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/:
    get:
      operationId: stores_players_retrieve
      description: 'The player, or staff: the record at this store.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/data.json:
    get:
      operationId: stores_players_data.json_retrieve
      description: 'The player, or staff: all that this store has about the player.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/detach/:
    post:
      operationId: stores_players_detach_create
      description: 'Staff: make the player a guest again.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/erase/:
    post:
      operationId: stores_players_erase_create
      description: 'The player, or staff: erase the name, which you send to confirm.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/events/:
    get:
      operationId: stores_players_events_list
      description: 'The player, or staff: each event with its record and decks, the
        latest first.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedVisitList'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/link/:
    post:
      operationId: stores_players_link_create
      description: 'Staff: give the whole profile, at this store only, to a new token.
        Its link opens once.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerSecret'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/merge/:
    post:
      operationId: stores_players_merge_create
      description: 'Staff: merge a duplicate into this player.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/stores/{slug}/players/{player_id}/tell-apart/:
    post:
      operationId: stores_players_tell_apart_create
      description: 'Staff: say that these two are not duplicates.'
      parameters:
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorePlayer'
          description: ''
  /api/v1/stores/{slug}/players/duplicates/:
    get:
      operationId: stores_players_duplicates_list
      description: 'Staff: up to 20 pairs of players who may be one person.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDuplicatesList'
          description: ''
  /api/v1/stores/{slug}/ratings/:
    get:
      operationId: stores_rated_games_list
      description: 'The games that have ratings: all for staff, and the public ones
        for anyone.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLadderList'
          description: ''
  /api/v1/stores/{slug}/ratings/{ladder_id}/:
    get:
      operationId: stores_ratings_list
      description: 'Staff, or anyone once they are public: one game''s ratings, the
        highest first.'
      parameters:
      - in: path
        name: ladder_id
        schema:
          type: integer
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: q
        schema:
          type: string
        description: Part of a name.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingList'
          description: ''
  /api/v1/stores/{slug}/ratings/{ladder_id}/public/:
    post:
      operationId: stores_ratings_public_create
      description: 'Staff: who may read a game''s ratings.'
      parameters:
      - in: path
        name: ladder_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LadderPublicRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
          description: ''
  /api/v1/stores/{slug}/ready-made-events/:
    get:
      operationId: stores_ready_made_events_list
      description: 'Staff: each game''s formats, by default all on one page.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedReadyMadeList'
          description: ''
  /api/v1/stores/{slug}/scorings/:
    get:
      operationId: stores_scorings_list
      description: 'Staff: the presets, and the store''s own.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScoringList'
          description: ''
  /api/v1/stores/{slug}/scorings/{scoring_id}/:
    patch:
      operationId: stores_scorings_partial_update
      description: 'Staff: change the store''s own. For a preset, save a changed copy
        under a new name.'
      parameters:
      - in: path
        name: scoring_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedScoringRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scoring'
          description: ''
    delete:
      operationId: stores_scorings_destroy
      description: 'Staff: delete one of the store''s own. Events keep their copy.'
      parameters:
      - in: path
        name: scoring_id
        schema:
          type: string
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/seasons/:
    get:
      operationId: stores_seasons_list
      description: All for staff, and the published ones for anyone.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
    post:
      operationId: stores_seasons_create
      description: Staff.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
  /api/v1/stores/{slug}/seasons/{season_id}/:
    get:
      operationId: stores_seasons_retrieve
      description: Staff, or anyone once it is published.
      parameters:
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
    patch:
      operationId: stores_seasons_partial_update
      description: Staff.
      parameters:
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
    delete:
      operationId: stores_seasons_destroy
      description: Staff. Its events stay.
      parameters:
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/seasons/{season_id}/events/:
    get:
      operationId: stores_seasons_events_list
      description: 'Staff, or anyone once it is published: the finished events that
        count, oldest first.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonEventList'
          description: ''
  /api/v1/stores/{slug}/seasons/{season_id}/exceptions/:
    get:
      operationId: stores_seasons_exceptions_list
      description: 'Staff: the events that were added or left out singly.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonExceptionList'
          description: ''
  /api/v1/stores/{slug}/seasons/{season_id}/leaderboard/:
    get:
      operationId: stores_seasons_leaderboard_list
      description: Staff, or anyone once it is published. Equal points share a rank.
      parameters:
      - in: query
        name: division
        schema:
          type: string
        description: A division's name, to count only the results in it.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: q
        schema:
          type: string
        description: Part of a name.
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedContenderList'
          description: ''
  /api/v1/stores/{slug}/seasons/{season_id}/players/{player_id}/:
    get:
      operationId: stores_seasons_players_retrieve
      description: 'Staff, or anyone once it is published: where a player''s points
        come from.'
      parameters:
      - in: query
        name: division
        schema:
          type: string
        description: A division's name, to count only the results in it.
      - in: path
        name: player_id
        schema:
          type: integer
        required: true
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPlayer'
          description: ''
  /api/v1/stores/{slug}/seasons/{season_id}/set-event/:
    post:
      operationId: stores_seasons_set_event_create
      description: 'Staff: add or leave out an event.'
      parameters:
      - in: path
        name: season_id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventCountsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
  /api/v1/stores/{slug}/staff/:
    get:
      operationId: stores_staff_list
      description: 'Staff: who works here.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStaffMemberList'
          description: ''
  /api/v1/stores/{slug}/staff/{member_id}/:
    delete:
      operationId: stores_staff_destroy
      description: 'Owner: take someone off the staff. Their open invitations end.'
      parameters:
      - in: query
        name: end_links
        schema:
          type: boolean
          default: false
        description: End the players' links that they made.
      - in: path
        name: member_id
        schema:
          type: integer
        required: true
      - in: query
        name: replace_tv_address
        schema:
          type: boolean
          default: false
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
  /api/v1/stores/{slug}/statistics/:
    get:
      operationId: stores_statistics_list
      description: The card sets and formats with figures. Only staff get drafts,
        and events whose lists are private.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSubjectList'
          description: ''
  /api/v1/stores/{slug}/statistics/{subject}/:
    get:
      operationId: stores_statistics_retrieve
      description: What was picked and played, and how it did, in the events whose
        decks the caller may read.
      parameters:
      - in: query
        name: event
        schema:
          type: string
        description: The code of one event.
      - in: query
        name: latest
        schema:
          type: integer
        description: 'How many events: 50 by default, 200 at most.'
      - in: query
        name: order
        schema:
          type: string
          enum:
          - decks
          - name
          - pick
          - wins
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: subject
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
  /api/v1/stores/{slug}/tv-address/:
    get:
      operationId: stores_tv_address_retrieve
      description: 'Staff: the secret address of the store''s TV page.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TvAddress'
          description: ''
  /api/v1/stores/{slug}/tv-address/replace/:
    post:
      operationId: stores_tv_address_replace_create
      description: 'Staff: the old one stops working.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TvAddress'
          description: ''
  /api/v1/stores/{slug}/tv/{key}/:
    get:
      operationId: stores_tv_list
      description: 'Anyone with the key: the events in the hall, with their codes
        and clocks.'
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedHallEventList'
          description: ''
  /api/v1/stores/{slug}/weekly-events/:
    get:
      operationId: stores_weekly_events_list
      description: 'Staff: the events that repeat.'
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - stores
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeriesList'
          description: ''
  /api/v1/tokens/:
    get:
      operationId: tokens_list
      description: Your API tokens.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - tokens
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTokenList'
          description: ''
    post:
      operationId: tokens_create
      description: Make an API token, with another token or with your email and password.
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTokenRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: ''
  /api/v1/tokens/{token_id}/:
    delete:
      operationId: tokens_destroy
      description: Revoke one of your API tokens.
      parameters:
      - in: path
        name: token_id
        schema:
          type: integer
        required: true
      tags:
      - tokens
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
components:
  schemas:
    AcceptanceRequest:
      type: object
      properties:
        secret:
          type: string
          minLength: 1
          description: The last part of the invitation link.
        name:
          type: string
          minLength: 1
        email:
          type: string
          format: email
          minLength: 1
        password:
          type: string
          minLength: 1
        store_name:
          type: string
          minLength: 1
          description: For a link that creates a store.
        time_zone:
          type: string
          minLength: 1
          description: For a link that creates a store.
      required:
      - email
      - name
      - password
      - secret
    Accepted:
      type: object
      properties:
        store:
          $ref: '#/components/schemas/Store'
        token:
          type: string
          description: An API token for the account. Shown once.
      required:
      - store
      - token
    Account:
      type: object
      properties:
        name:
          type: string
          description: The player's name.
        email:
          type: string
          format: email
        token:
          type: string
          readOnly: true
          description: An API token for the account. Shown once.
      required:
      - email
      - name
      - token
    AccountRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: The player's name.
        email:
          type: string
          format: email
          minLength: 1
        password:
          type: string
          writeOnly: true
          minLength: 1
      required:
      - email
      - name
      - password
    Achievement:
      type: object
      properties:
        name:
          type: string
        points:
          type: integer
      required:
      - name
      - points
    ActionEnum:
      enum:
      - start
      - pair
      - publish
      - advance
      - finish
      type: string
      description: |-
        * `start` - start
        * `pair` - pair
        * `publish` - publish
        * `advance` - advance
        * `finish` - finish
    Admission:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
        event:
          type: string
        entry:
          $ref: '#/components/schemas/Entry'
      required:
      - entry
      - event
      - link
      - token
    AnnounceRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
        minutes:
          type: integer
          default: 60
          description: How long it shows.
      required:
      - text
    Announcement:
      type: object
      properties:
        id:
          type: integer
        event:
          type: string
          nullable: true
          description: 'Null: for the whole store.'
        text:
          type: string
        made_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
      required:
      - ends_at
      - event
      - id
      - made_at
      - text
    ArrangeRequest:
      type: object
      properties:
        awarded_byes:
          type: integer
          description: In the event's first rounds.
        fixed_table:
          type: integer
          nullable: true
          description: 'Null: any table.'
    Arrival:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
        lobby:
          $ref: '#/components/schemas/Lobby'
        player:
          $ref: '#/components/schemas/Member'
      required:
      - link
      - lobby
      - player
      - token
    AsksEnum:
      enum:
      - 'no'
      - optional
      - required
      type: string
      description: |-
        * `no` - Do not ask
        * `optional` - Ask
        * `required` - Require
    AutoPassRequest:
      type: object
      properties:
        is_on:
          type: boolean
          description: While it is on, the others can tell whether you hold a play.
      required:
      - is_on
    Award:
      type: object
      properties:
        round:
          type: integer
        name:
          type: string
        points:
          type: integer
      required:
      - name
      - points
      - round
    BlankEnum:
      enum:
      - ''
    BoosterSetRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: The set's.
        name:
          type: string
          default: ''
          description: 'Default: the set''s name and code.'
      required:
      - code
    BotPlaysRequest:
      type: object
      properties:
        bot_plays:
          type: boolean
      required:
      - bot_plays
    Branding:
      type: object
      properties:
        name:
          type: string
          readOnly: true
        address:
          type: string
          description: Up to 200 characters.
        about:
          type: string
          description: Plain text of up to 500 characters.
        accent:
          type: string
          description: 'Such as `#0a7d6b`. Empty: Drafthall''s own.'
        logo_url:
          type: string
          format: uri
          readOnly: true
          nullable: true
      required:
      - about
      - accent
      - address
      - logo_url
      - name
    Build:
      type: object
      properties:
        name:
          type: string
          description: By default after its commander, leader or colours.
        main:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        sideboard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        legal:
          type: boolean
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        free_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        is_submitted:
          type: boolean
          description: As it stands, with no change since.
        submitted_by:
          oneOf:
          - $ref: '#/components/schemas/SubmittedByEnum'
          - $ref: '#/components/schemas/BlankEnum'
        can_change:
          type: boolean
      required:
      - can_change
      - free_cards
      - is_submitted
      - legal
      - main
      - name
      - problems
      - sideboard
      - submitted_by
    ByHandRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2048
        matches:
          type: array
          items:
            type: integer
          description: The ids of all the round's matches, to be refused if its pairings
            have changed.
          maxItems: 2048
        is_loss:
          type: boolean
          description: 'For one entry: a loss, not a bye.'
      required:
      - entries
    ByeRequest:
      type: object
      properties:
        is_bye:
          type: boolean
          description: 'False: a missed round, which is a loss.'
      required:
      - is_bye
    Call:
      type: object
      properties:
        key:
          type: string
          description: Changes when there is something new to tell the player.
        text:
          type: string
      required:
      - key
      - text
    CallTimeRequest:
      type: object
      properties:
        minutes:
          type: integer
          description: 'Default: the call''s `minutes_taken`.'
    Card:
      type: object
      properties:
        name:
          type: string
        faction:
          type: string
        cost:
          type: integer
          nullable: true
        type:
          type: string
        subtype:
          type: string
          description: The card list's `class` column.
        attack:
          type: integer
          nullable: true
        defense:
          type: integer
          nullable: true
        text:
          type: string
        discard_pile_text:
          type: string
        one_copy:
          type: boolean
        copies:
          type: integer
          description: How many are in one box.
        attributes:
          type: object
          additionalProperties:
            type: string
          description: The card list's other columns.
        image:
          type: string
          description: The address of its picture, or empty.
        picture:
          type: string
          readOnly: true
          description: This server's copy of it, which is blank until it arrives.
      required:
      - attack
      - attributes
      - copies
      - cost
      - defense
      - discard_pile_text
      - faction
      - image
      - name
      - one_copy
      - picture
      - subtype
      - text
      - type
    CardFigures:
      type: object
      properties:
        name:
          type: string
        decks:
          type: integer
        matches:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        win_percent:
          type: number
          format: double
          nullable: true
        likely_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Wilson's 95% interval for `win_percent`.
        picks:
          type: integer
          description: By people, not by bots or the timer.
        average_pick:
          type: number
          format: double
          nullable: true
        average_copies:
          type: number
          format: double
          nullable: true
      required:
      - average_copies
      - average_pick
      - decks
      - draws
      - likely_range
      - losses
      - matches
      - name
      - picks
      - win_percent
      - wins
    CardImportRequest:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: One or more.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        name:
          type: string
          default: ''
          description: By default the first file's name.
        game_id:
          type: string
          default: ''
          description: 'Default: that of the set that it replaces, or else a suggestion.'
        is_public:
          type: boolean
          nullable: true
          description: 'Default: false for a new set. A set that is replaced stays
            as it was.'
        replace:
          type: boolean
          default: false
          description: Replace the cards of a set with this name.
      required:
      - file
    CardSet:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        game_id:
          type: string
        box_size:
          type: integer
        is_bundled:
          type: boolean
        is_public:
          type: boolean
          description: Anyone may build and check decks with it.
        slots:
          type: string
          description: Those of its packs, one on each line, or empty.
        is_unlimited:
          type: boolean
          description: By default a draft opens as many copies as it takes.
      required:
      - box_size
      - game_id
      - id
      - is_bundled
      - is_public
      - is_unlimited
      - name
      - slots
    CardUploadRequest:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: One or more.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        name:
          type: string
          default: ''
          description: By default the first file's name.
        game_id:
          type: string
          default: ''
          description: 'Default: that of the set that it replaces, or else a suggestion.'
      required:
      - file
    CardsCheckRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
        file:
          type: array
          items:
            type: string
            format: binary
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        card_set:
          type: integer
          description: 'With no list. Default: the starter set.'
        game_id:
          type: string
          minLength: 1
          default: ''
          description: 'Whose cards the list holds. Default: the list suggests it.'
    CardsReport:
      type: object
      properties:
        cards:
          type: integer
          description: Distinct names.
        box_size:
          type: integer
        playable:
          type: integer
        unplayable:
          type: array
          items:
            $ref: '#/components/schemas/Unplayable'
        notes:
          type: array
          items:
            type: string
      required:
      - box_size
      - cards
      - notes
      - playable
      - unplayable
    CasualGame:
      type: object
      properties:
        code:
          type: string
        room:
          type: string
          format: uuid
          nullable: true
          description: Null until it begins.
      required:
      - code
      - room
    Catalogue:
      type: object
      properties:
        card_count:
          type: integer
          description: Distinct cards, as the game defines copies. 0 until it has
            any.
        fetched_at:
          type: string
          format: date-time
          nullable: true
          description: When it was downloaded or uploaded.
        published_at:
          type: string
          format: date-time
          nullable: true
          description: The data's date, if the source gave one.
        file_names:
          type: string
          description: What it was read from. Empty for a download.
        notes:
          type: array
          items:
            type: string
        step:
          $ref: '#/components/schemas/StepEnum'
        percent:
          type: integer
          description: Of this step.
        failure:
          type: string
          description: Why the last try changed nothing, or empty.
        next_update_at:
          type: string
          format: date-time
          nullable: true
          description: Null unless weekly updates are on.
      required:
      - card_count
      - failure
      - fetched_at
      - file_names
      - next_update_at
      - notes
      - percent
      - published_at
      - step
    CatalogueSet:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
          description: Empty if the catalogue's files do not name the set.
        cards:
          type: integer
      required:
      - cards
      - code
      - name
    CatalogueUploadRequest:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: Up to 500 files or a zip, of 1 GB in all.
      required:
      - file
    CheckInRequest:
      type: object
      properties:
        is_here:
          type: boolean
          default: true
    ConfirmClaimRequest:
      type: object
      properties:
        regular:
          type: integer
          maximum: 4611686018427387904
          minimum: 1
          format: int64
          description: Who they are.
      required:
      - regular
    Contender:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: integer
        name:
          type: string
        points:
          type: integer
        events:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
      required:
      - draws
      - events
      - losses
      - name
      - player
      - points
      - rank
      - wins
    CopyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        starts_at:
          type: string
          format: date-time
          description: 'Default: the same local time, in the coming week.'
    CorrectionsRequest:
      type: object
      properties:
        corrections:
          type: object
          additionalProperties:
            type: string
            nullable: true
          description: The card that each name means. An empty text keeps it as written,
            and null undoes a correction.
    CreatedDeck:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
        deck:
          $ref: '#/components/schemas/SavedDeck'
      required:
      - deck
      - link
      - token
    CubeImportRequest:
      type: object
      properties:
        link:
          type: string
          minLength: 1
          description: The address of a cube on Cube Cobra, or its short ID.
        name:
          type: string
          default: ''
          description: By default the cube's name.
      required:
      - link
    CubeLink:
      type: object
      properties:
        id:
          type: integer
        cube_id:
          type: string
        card_set:
          type: integer
          nullable: true
          description: Null until it is imported.
        is_busy:
          type: boolean
        failure:
          type: string
          description: Why the last try failed, or empty.
        fetched_at:
          type: string
          format: date-time
          nullable: true
        changes:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: The names that the last refresh `added`, `removed` and `changed`.
      required:
      - card_set
      - changes
      - cube_id
      - failure
      - fetched_at
      - id
      - is_busy
    CubeRefreshRequest:
      type: object
      properties:
        link:
          type: string
          default: ''
          description: By default the cube that it is linked to.
    DecisionRequest:
      type: object
      properties:
        player:
          type: integer
          nullable: true
          description: 'Which of a team. Default: your own, or the first.'
        version:
          type: string
          minLength: 1
          description: The list's, to be refused if it has changed.
    Deck:
      type: object
      properties:
        name:
          type: string
          description: By default after its commander, leader or colours.
        main:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        sideboard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        legal:
          type: boolean
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - legal
      - main
      - name
      - problems
      - sideboard
    DeckCheckRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: The list itself.
        file:
          type: string
          format: binary
          description: Or a file, as multipart form data.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        format:
          type: string
          minLength: 1
          description: An id from `deck-formats/`.
        card_set:
          type: integer
          description: 'Default: the game''s catalogue, or the starter set.'
        cards:
          type: array
          items:
            type: string
            format: binary
          description: Or card lists, as files.
        date:
          type: string
          format: date
          description: 'Whose bans apply. Default: today.'
      required:
      - format
    DeckFigures:
      type: object
      properties:
        name:
          type: string
        decks:
          type: integer
        matches:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        win_percent:
          type: number
          format: double
          nullable: true
        likely_range:
          type: array
          items:
            type: number
            format: double
          nullable: true
          description: Wilson's 95% interval for `win_percent`.
      required:
      - decks
      - draws
      - likely_range
      - losses
      - matches
      - name
      - win_percent
      - wins
    DeckFormat:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game_id:
          type: string
        sentences:
          type: array
          items:
            type: string
        rules:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - game_id
      - id
      - name
      - rules
      - sentences
    DeckNameRequest:
      type: object
      properties:
        player:
          type: integer
          nullable: true
          description: 'Which of a team. Default: your own, or the first.'
        name:
          type: string
          description: Empty for the default.
      required:
      - name
    DeskEntry:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/DeskPlayer'
        status:
          allOf:
          - $ref: '#/components/schemas/EntryStatus'
          description: |-
            `disqualified` only for staff and that player. Others get `dropped`.

            * `active` - Active
            * `waiting` - Waiting
            * `dropped` - Dropped
            * `absent` - Absent
            * `disqualified` - Disqualified
        is_checked_in:
          type: boolean
        awarded_byes:
          type: integer
        fixed_table:
          type: integer
          nullable: true
      required:
      - awarded_byes
      - fixed_table
      - id
      - is_checked_in
      - name
      - players
      - status
    DeskPlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        has_paid:
          type: boolean
      required:
      - has_paid
      - id
      - name
    DeskRow:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/DeskEntry'
        waiting_place:
          type: integer
          nullable: true
      required:
      - entry
      - waiting_place
    Details:
      type: object
      properties:
        publisher_id:
          type: string
          description: As text, to keep its zeros.
        birth_year:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          description: An id from `sign-up/`. Staff can send an empty one to go by
            age.
        answers:
          type: object
          additionalProperties:
            type: string
          description: 'By the question''s id: a text, one of its choices, `yes` or
            `no`.'
    DetailsRequest:
      type: object
      properties:
        publisher_id:
          type: string
          description: As text, to keep its zeros.
        birth_year:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          description: An id from `sign-up/`. Staff can send an empty one to go by
            age.
        answers:
          type: object
          additionalProperties:
            type: string
          description: 'By the question''s id: a text, one of its choices, `yes` or
            `no`.'
    Device:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        since:
          type: string
          format: date-time
          nullable: true
        is_this:
          type: boolean
        player:
          type: integer
          nullable: true
          description: Null if it is signed in.
        is_account:
          type: boolean
          description: Another account than yours, which holds the player.
        lent_for:
          type: string
          description: The one event or draft that it has a seat in. Empty if it holds
            all.
        made_by:
          type: string
          description: The member of staff who gave it the player, if any.
      required:
      - id
      - is_account
      - is_this
      - lent_for
      - made_by
      - name
      - player
      - since
    Draft:
      type: object
      properties:
        room:
          type: string
          format: uuid
        format:
          $ref: '#/components/schemas/Format'
        phase:
          $ref: '#/components/schemas/DraftPhase'
        is_paused:
          type: boolean
        build_ends_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatProgress'
      required:
      - build_ends_at
      - format
      - is_paused
      - phase
      - room
      - seats
    DraftPhase:
      enum:
      - picking
      - building
      - ready
      type: string
      description: |-
        * `picking` - picking
        * `building` - building
        * `ready` - ready
    Duplicates:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Regular'
        duplicate:
          $ref: '#/components/schemas/Regular'
      required:
      - duplicate
      - player
    EncodingEnum:
      enum:
      - windows-1252
      - macintosh
      - windows-1250
      - iso-8859-2
      - windows-1257
      - windows-1254
      - windows-1253
      - windows-1251
      - koi8-u
      - windows-1255
      - windows-1256
      - windows-874
      - windows-1258
      - shift_jis
      - euc-jp
      - gb18030
      - big5
      - euc-kr
      - utf-8
      - utf-16le
      - utf-16be
      - utf-32
      type: string
      description: |-
        * `windows-1252` - windows-1252
        * `macintosh` - macintosh
        * `windows-1250` - windows-1250
        * `iso-8859-2` - iso-8859-2
        * `windows-1257` - windows-1257
        * `windows-1254` - windows-1254
        * `windows-1253` - windows-1253
        * `windows-1251` - windows-1251
        * `koi8-u` - koi8-u
        * `windows-1255` - windows-1255
        * `windows-1256` - windows-1256
        * `windows-874` - windows-874
        * `windows-1258` - windows-1258
        * `shift_jis` - shift_jis
        * `euc-jp` - euc-jp
        * `gb18030` - gb18030
        * `big5` - big5
        * `euc-kr` - euc-kr
        * `utf-8` - utf-8
        * `utf-16le` - utf-16le
        * `utf-16be` - utf-16be
        * `utf-32` - utf-32
    EntriesRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2048
      required:
      - entries
    Entry:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/EntryPlayer'
        status:
          allOf:
          - $ref: '#/components/schemas/EntryStatus'
          description: |-
            `disqualified` only for staff and that player. Others get `dropped`.

            * `active` - Active
            * `waiting` - Waiting
            * `dropped` - Dropped
            * `absent` - Absent
            * `disqualified` - Disqualified
        is_checked_in:
          type: boolean
        awarded_byes:
          type: integer
        fixed_table:
          type: integer
          nullable: true
      required:
      - awarded_byes
      - fixed_table
      - id
      - is_checked_in
      - name
      - players
      - status
    EntryPlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    EntryStatus:
      enum:
      - active
      - waiting
      - dropped
      - absent
      - disqualified
      type: string
      description: |-
        * `active` - Active
        * `waiting` - Waiting
        * `dropped` - Dropped
        * `absent` - Absent
        * `disqualified` - Disqualified
    Event:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        store:
          type: string
        starts_at:
          type: string
          format: date-time
        time_zone:
          type: string
        status:
          $ref: '#/components/schemas/EventStatus'
        join_url:
          type: string
          readOnly: true
        picture_url:
          type: string
          format: uri
          readOnly: true
          nullable: true
        settings:
          allOf:
          - $ref: '#/components/schemas/Settings'
          readOnly: true
        game:
          type: string
          readOnly: true
          description: The setting, or else what the format and cards suggest.
        stage:
          type: integer
          description: The current one, whose settings are shown.
        rounds_planned:
          type: integer
          nullable: true
        allows_draws:
          type: boolean
          description: In the current stage.
        achievements:
          type: array
          items:
            $ref: '#/components/schemas/Achievement'
          description: In the current stage.
        next_step:
          allOf:
          - $ref: '#/components/schemas/NextStep'
          nullable: true
          readOnly: true
        next_step_at:
          type: string
          format: date-time
          nullable: true
          description: When it will be taken by itself.
        lists_are_open:
          type: boolean
        is_held:
          type: boolean
        failure:
          type: string
          description: Why the last automatic step failed.
        paper_ends_at:
          type: string
          format: date-time
          nullable: true
        seed_hash:
          type: string
          readOnly: true
        revision:
          type: integer
        socket_path:
          type: string
          readOnly: true
          description: A WebSocket that says when the event has changed.
      required:
      - achievements
      - allows_draws
      - code
      - failure
      - game
      - is_held
      - join_url
      - lists_are_open
      - name
      - next_step
      - next_step_at
      - paper_ends_at
      - picture_url
      - revision
      - rounds_planned
      - seed_hash
      - settings
      - socket_path
      - stage
      - starts_at
      - status
      - store
      - time_zone
    EventCountsRequest:
      type: object
      properties:
        event:
          type: string
          minLength: 1
          description: Its code.
        counts:
          type: boolean
          nullable: true
          description: 'Null: the season''s dates, game and name decide.'
      required:
      - counts
      - event
    EventImportRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: An event file, a results file, or TOM's .tdf.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        name:
          type: string
          minLength: 1
        date:
          type: string
          format: date
          description: Needed for a results file.
        scoring:
          type: string
          minLength: 1
          description: By default the event's own, else the usual one.
        game_id:
          type: string
          minLength: 1
          description: By default the event's own, else a suggestion.
        game:
          type: string
          minLength: 1
          description: For ratings and seasons. By default the event's own.
        match_players:
          type: boolean
          default: true
          description: Match names to the store's players.
        again:
          type: boolean
          default: false
          description: Import it although the store seems to have it.
        is_preview:
          type: boolean
          default: false
          description: Store nothing.
        choices:
          description: 'By name: the id of the regular who is meant, or null for someone
            new.'
      required:
      - file
    EventPictureRequest:
      type: object
      properties:
        picture:
          type: string
          format: binary
          description: A JPEG, PNG, WebP, AVIF or GIF of up to 10 MB.
      required:
      - picture
    EventStatus:
      enum:
      - signup
      - drafting
      - playing
      - finished
      - cancelled
      type: string
      description: |-
        * `signup` - Open for sign-up
        * `drafting` - Drafting
        * `playing` - Playing
        * `finished` - Finished
        * `cancelled` - Cancelled
    EventSummary:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        store:
          type: string
        starts_at:
          type: string
          format: date-time
        time_zone:
          type: string
        status:
          $ref: '#/components/schemas/EventStatus'
        join_url:
          type: string
          readOnly: true
        picture_url:
          type: string
          format: uri
          readOnly: true
          nullable: true
      required:
      - code
      - join_url
      - name
      - picture_url
      - starts_at
      - status
      - store
      - time_zone
    Explanation:
      type: object
      properties:
        standing:
          $ref: '#/components/schemas/Standing'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchLine'
        achievements:
          type: array
          items:
            $ref: '#/components/schemas/Award'
        workings:
          type: array
          items:
            $ref: '#/components/schemas/Working'
        next_entry:
          type: integer
          nullable: true
        separation:
          type: string
      required:
      - achievements
      - matches
      - next_entry
      - separation
      - standing
      - workings
    Fault:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
      required:
      - code
      - message
    FieldRow:
      type: object
      properties:
        name:
          type: string
          description: Empty for the decks that have none.
        decks:
          type: integer
        share:
          type: number
          format: double
          description: A fraction of 1.
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
      required:
      - decks
      - draws
      - losses
      - name
      - share
      - wins
    Filling:
      type: object
      properties:
        matches:
          allOf:
          - $ref: '#/components/schemas/Matches'
          readOnly: true
        corrections:
          type: object
          additionalProperties:
            type: string
        is_incomplete:
          type: boolean
          description: It is filled in again when a new catalogue arrives.
      required:
      - corrections
      - is_incomplete
      - matches
    Floor:
      type: object
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/JudgeCall'
        events:
          type: array
          items:
            $ref: '#/components/schemas/FloorEvent'
      required:
      - calls
      - events
    FloorEvent:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        status:
          $ref: '#/components/schemas/EventStatus'
        round:
          allOf:
          - $ref: '#/components/schemas/Round'
          nullable: true
        next_step:
          allOf:
          - $ref: '#/components/schemas/NextStep'
          nullable: true
        next_step_at:
          type: string
          format: date-time
          nullable: true
        failure:
          type: string
          description: Why the last automatic step failed.
        step_waits:
          type: boolean
          description: Whether the event stands still until staff act.
        clock_waits:
          type: boolean
          description: Whether staff have yet to start the round's clock.
        open_tables:
          type: array
          items:
            $ref: '#/components/schemas/FloorTable'
        disputed:
          type: array
          items:
            $ref: '#/components/schemas/FloorTable'
        overtime:
          type: array
          items:
            $ref: '#/components/schemas/FloorTable'
        undecided_lists:
          type: integer
        needs_staff:
          type: boolean
          description: Judge calls aside.
      required:
      - clock_waits
      - code
      - disputed
      - failure
      - name
      - needs_staff
      - next_step
      - next_step_at
      - open_tables
      - overtime
      - round
      - status
      - step_waits
      - undecided_lists
    FloorTable:
      type: object
      properties:
        id:
          type: integer
          description: Of the match.
        table:
          type: integer
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: With the table's extra time.
      required:
      - ends_at
      - id
      - table
    Format:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        summary:
          type: string
        sizes:
          type: array
          items:
            $ref: '#/components/schemas/Size'
        free_cards:
          type: array
          items:
            type: string
        fewest_seats:
          type: integer
        most_seats:
          type: integer
        is_per_match:
          type: boolean
          description: In an event, each match drafts afresh.
        builds_deck:
          type: boolean
        sideboarding:
          type: boolean
        collates:
          type: boolean
          description: Its packs have balanced colours and spread duplicates.
        slots:
          type: string
          description: Those of its packs, one on each line, or empty.
      required:
      - builds_deck
      - collates
      - fewest_seats
      - free_cards
      - id
      - is_per_match
      - most_seats
      - name
      - sideboarding
      - sizes
      - slots
      - summary
    FormatCopyRequest:
      type: object
      properties:
        copy_of:
          type: string
          minLength: 1
          description: A format's id.
        name:
          type: string
          minLength: 1
      required:
      - copy_of
    FormatEnum:
      enum:
      - pool
      - triple
      - booster
      - sealed
      - sealed-boosters
      - random
      - blind
      - quick
      - winston
      - grid
      - winchester
      - rochester
      - rotisserie
      - preconstructed
      type: string
      description: |-
        * `pool` - pool
        * `triple` - triple
        * `booster` - booster
        * `sealed` - sealed
        * `sealed-boosters` - sealed-boosters
        * `random` - random
        * `blind` - blind
        * `quick` - quick
        * `winston` - winston
        * `grid` - grid
        * `winchester` - winchester
        * `rochester` - rochester
        * `rotisserie` - rotisserie
        * `preconstructed` - preconstructed
    Game:
      type: object
      properties:
        number:
          type: integer
        room:
          type: string
          format: uuid
        is_over:
          type: boolean
        winner:
          type: integer
          nullable: true
      required:
      - is_over
      - number
      - room
      - winner
    GameCatalogues:
      type: object
      properties:
        game_id:
          type: string
        source_name:
          type: string
        source_page:
          type: string
        shared:
          allOf:
          - $ref: '#/components/schemas/Catalogue'
          nullable: true
          description: The server's download.
        own:
          allOf:
          - $ref: '#/components/schemas/Catalogue'
          nullable: true
          description: The store's upload, which is used if it has cards.
      required:
      - game_id
      - own
      - shared
      - source_name
      - source_page
    Gauge:
      type: object
      properties:
        label:
          type: string
        have:
          type: integer
        need:
          type: integer
        is_met:
          type: boolean
      required:
      - have
      - is_met
      - label
      - need
    GuestTokenRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: The guest's `dhp_` token.
      required:
      - token
    HallEvent:
      type: object
      properties:
        event:
          $ref: '#/components/schemas/EventSummary'
        round:
          allOf:
          - $ref: '#/components/schemas/Round'
          nullable: true
        open_tables:
          type: array
          items:
            type: integer
        extended:
          type: array
          items:
            $ref: '#/components/schemas/TableClock'
          description: The open tables that have extra time.
      required:
      - event
      - extended
      - open_tables
      - round
    HandOverRequest:
      type: object
      properties:
        keep_devices:
          type: boolean
          default: false
          description: Otherwise their earlier links stop working.
    HistoryLine:
      type: object
      properties:
        at:
          type: string
          format: date-time
        who:
          type: string
        action:
          type: string
        text:
          type: string
      required:
      - action
      - at
      - text
      - who
    HoldRequest:
      type: object
      properties:
        step:
          type: string
          minLength: 1
          description: The next step's `key`, to be refused if it has been taken.
    ImportedEvent:
      type: object
      properties:
        code:
          type: string
          nullable: true
          description: Null for a preview.
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        game_id:
          type: string
        game:
          type: string
        scoring:
          type: string
        rounds:
          type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ImportedStanding'
        known_players:
          type: array
          items:
            type: string
        new_players:
          type: array
          items:
            type: string
        ambiguous_players:
          type: array
          items:
            type: string
        matches:
          type: array
          items:
            $ref: '#/components/schemas/NameMatch'
          description: The names that the store knows.
        notes:
          type: array
          items:
            type: string
        duplicates:
          type: array
          items:
            type: string
          description: The events that this one seems to repeat.
      required:
      - ambiguous_players
      - code
      - duplicates
      - game
      - game_id
      - known_players
      - matches
      - name
      - new_players
      - notes
      - rounds
      - scoring
      - standings
      - starts_at
    ImportedStanding:
      type: object
      properties:
        rank:
          type: integer
        division:
          type: string
          description: Its name. Empty if the event has none.
        player:
          type: string
        points:
          type: integer
        tiebreaks:
          type: object
          additionalProperties:
            type: number
            format: double
      required:
      - division
      - player
      - points
      - rank
      - tiebreaks
    Invitation:
      type: object
      properties:
        role:
          $ref: '#/components/schemas/RoleEnum'
        secret:
          type: string
          readOnly: true
          description: Shown once.
        url:
          type: string
          format: uri
          readOnly: true
      required:
      - role
      - secret
      - url
    InvitationRequest:
      type: object
      properties:
        role:
          $ref: '#/components/schemas/RoleEnum'
      required:
      - role
    JoinPadRequest:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    JoinRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        team:
          type: string
          minLength: 1
          description: The `team_code` in a teammate's `me/`.
        details:
          allOf:
          - $ref: '#/components/schemas/DetailsRequest'
          description: What `sign-up/` asks. A regular's earlier ones fill the gaps.
      required:
      - name
    JudgeCall:
      type: object
      properties:
        id:
          type: integer
        event:
          type: string
        entry:
          type: integer
          description: Who called.
        name:
          type: string
        match:
          type: integer
          nullable: true
        table:
          type: integer
          nullable: true
        pod:
          type: integer
          nullable: true
          description: For a call with no match.
        called_at:
          type: string
          format: date-time
        claimed_by:
          type: string
          nullable: true
          description: The judge's name.
        minutes_taken:
          type: integer
          description: Since the call, rounded up.
        minutes_given:
          type: integer
        closed_at:
          type: string
          format: date-time
          nullable: true
      required:
      - called_at
      - claimed_by
      - closed_at
      - entry
      - event
      - id
      - match
      - minutes_given
      - minutes_taken
      - name
      - pod
      - table
    KeepEnum:
      enum:
      - clock_times
      - moments
      type: string
      description: |-
        * `clock_times` - Clock Times
        * `moments` - Moments
    Ladder:
      type: object
      properties:
        is_public:
          type: boolean
        id:
          type: integer
        game:
          type: string
        rate_at:
          type: string
          format: date-time
          nullable: true
          description: Set while newer results wait to be rated.
      required:
      - game
      - id
      - is_public
      - rate_at
    LadderPublicRequest:
      type: object
      properties:
        is_public:
          type: boolean
      required:
      - is_public
    LatePolicyEnum:
      enum:
      - wait
      - draw
      - double_loss
      type: string
      description: |-
        * `wait` - Wait for the staff
        * `draw` - Count it as a draw
        * `double_loss` - Both players lose
    Leftover:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
          description: What would stand in the name's place.
        texts:
          type: array
          items:
            $ref: '#/components/schemas/Wording'
      required:
      - name
      - player
      - texts
    ListRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: The list itself.
        file:
          type: string
          format: binary
          description: Or a file, as multipart form data.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
    Listing:
      type: object
      properties:
        event:
          $ref: '#/components/schemas/EventSummary'
        description:
          type: string
        game:
          type: string
          description: What the calendar is filtered by.
        game_name:
          type: string
        format:
          type: string
        seats:
          $ref: '#/components/schemas/Seats'
      required:
      - description
      - event
      - format
      - game
      - game_name
      - seats
    Lobby:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
          readOnly: true
          description: The link for friends.
        format:
          $ref: '#/components/schemas/Format'
        card_set_name:
          type: string
        seats:
          type: integer
        host:
          $ref: '#/components/schemas/Member'
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          readOnly: true
        room:
          type: string
          format: uuid
          nullable: true
          description: Null until the start.
        closed_at:
          type: string
          format: date-time
          nullable: true
        seed_hash:
          type: string
          readOnly: true
        socket_path:
          type: string
          readOnly: true
      required:
      - card_set_name
      - closed_at
      - code
      - format
      - host
      - members
      - room
      - seats
      - seed_hash
      - socket_path
      - url
    LogLine:
      type: object
      properties:
        revision:
          type: integer
        text:
          type: string
      required:
      - revision
      - text
    LogoRequest:
      type: object
      properties:
        logo:
          type: string
          format: binary
          description: A JPEG, PNG, WebP, AVIF or GIF of up to 10 MB.
      required:
      - logo
    MainDeckRequest:
      type: object
      properties:
        main:
          type: array
          items:
            type: string
            minLength: 1
          description: Card names, one for each copy.
      required:
      - main
    Match:
      type: object
      properties:
        id:
          type: integer
        round:
          $ref: '#/components/schemas/Round'
        table:
          type: integer
          nullable: true
        pod:
          type: integer
          nullable: true
        room:
          type: string
          format: uuid
          nullable: true
          description: Of the match's own draft.
        kind:
          $ref: '#/components/schemas/MatchKind'
        status:
          $ref: '#/components/schemas/MatchStatus'
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          description: At a multiplayer table, in turn order.
        seats:
          type: array
          items:
            type: integer
          readOnly: true
          description: The players' ids, clockwise.
        seat_numbers:
          type: array
          items:
            type: integer
          description: One for each side, from 1. They stay when someone leaves a
            table.
        scorepad:
          type: string
          format: uuid
          nullable: true
          description: Its room, once it is opened.
        draws:
          type: integer
        reason:
          allOf:
          - $ref: '#/components/schemas/ReasonEnum'
          description: |-
            Why these players were put together.

            * `points` - Points
            * `rank` - Rank
            * `seats` - Seats
            * `schedule` - Schedule
            * `bracket` - Bracket
            * `awarded` - Awarded
            * `late` - Late
            * `by_hand` - By Hand
            * `repair` - Repair
        ruling:
          type: string
          description: short_deck, no_show, penalty, deadline or online, if nobody
            reported it. `penalty` only for staff and the penalised player.
        is_online:
          type: boolean
        played_games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: Those played online.
        next_game_at:
          type: string
          format: date-time
          nullable: true
        extra_minutes:
          type: integer
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: With the table's extra time.
        reported_by:
          type: integer
          nullable: true
        revision:
          type: integer
      required:
      - draws
      - ends_at
      - extra_minutes
      - id
      - is_online
      - kind
      - next_game_at
      - played_games
      - pod
      - reason
      - reported_by
      - revision
      - room
      - round
      - ruling
      - scorepad
      - seat_numbers
      - seats
      - sides
      - status
      - table
    MatchKind:
      enum:
      - played
      - bye
      - missed
      type: string
      description: |-
        * `played` - Played
        * `bye` - Bye
        * `missed` - Missed
    MatchLine:
      type: object
      properties:
        round:
          type: integer
        opponents:
          type: array
          items:
            type: integer
        outcome:
          type: string
        score:
          type: string
        points:
          type: integer
      required:
      - opponents
      - outcome
      - points
      - round
      - score
    MatchRecord:
      type: object
      properties:
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
      required:
      - draws
      - losses
      - wins
    MatchStatus:
      enum:
      - open
      - reported
      - disputed
      - confirmed
      - final
      type: string
      description: |-
        * `open` - Open
        * `reported` - Reported
        * `disputed` - Disputed
        * `confirmed` - Confirmed
        * `final` - Final
    Matches:
      type: object
      properties:
        filled:
          type: integer
          description: How many cards the catalogue filled in.
        unmatched:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: The suggestions for each unknown name.
        renamed:
          type: object
          additionalProperties:
            type: string
          description: The card for each unknown name that its set and number identified.
      required:
      - filled
      - renamed
      - unmatched
    Member:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    MergeRequest:
      type: object
      properties:
        duplicate:
          type: integer
          maximum: 4611686018427387904
          minimum: 1
          format: int64
          description: The player who ceases to exist.
      required:
      - duplicate
    MinutesRequest:
      type: object
      properties:
        minutes:
          type: integer
          description: Negative takes time off.
      required:
      - minutes
    MoveRequest:
      type: object
      properties:
        count:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: The seat's `move_count`.
        move:
          type: object
          additionalProperties: {}
          description: One of the view's `moves`.
      required:
      - count
      - move
    NameLine:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/EntryPlayer'
        table:
          type: integer
          nullable: true
          description: Null for a bye.
        seat:
          type: integer
          nullable: true
          description: Clockwise from 1, where more than two play.
        opponents:
          type: array
          items:
            type: string
      required:
      - opponents
      - player
      - seat
      - table
    NameMatch:
      type: object
      properties:
        name:
          type: string
        namesakes:
          type: array
          items:
            $ref: '#/components/schemas/Namesake'
        player:
          type: integer
          nullable: true
          description: Null is someone new.
        is_open:
          type: boolean
          description: Several have played, so `choices` must say who is meant.
      required:
      - is_open
      - name
      - namesakes
      - player
    NameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
      required:
      - name
    Namesake:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        last_played_at:
          type: string
          format: date-time
          nullable: true
      required:
      - id
      - last_played_at
      - name
    NewClaim:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: string
          description: The phone shows it too.
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
      required:
      - id
      - link
      - name
      - number
      - token
    NewDeckRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: The list itself.
        file:
          type: string
          format: binary
          description: Or a file, as multipart form data.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        name:
          type: string
          minLength: 1
          default: ''
        format:
          type: string
          minLength: 1
        card_set:
          type: integer
          description: 'Default: the game''s catalogue, or the starter set.'
      required:
      - format
    NewEventRequest:
      type: object
      properties:
        format:
          type: string
          minLength: 1
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        scoring:
          type: string
          minLength: 1
          description: 'An id from `scorings/`. Default: the usual for the game and
            `table`.'
        top_cut:
          type: string
          minLength: 1
          description: Adds a playoff for so many players, or with `auto` by attendance.
          pattern: ^(auto|[0-9]{1,4})$
        name:
          type: string
          minLength: 1
          description: Event name.
        starts_at:
          type: string
          format: date-time
          description: Starts. Without an offset, it is in the store's time zone.
        game_id:
          type: string
          description: 'Game. One of `null` (As the format and cards), `"epic"` (Epic),
            `"mood-swings"` (Mood Swings), `"destiny"` (Star Wars: Destiny), `"guardians"`
            (Guardians), `"magic"` (Magic), `"pokemon"` (Pokémon), `"lorcana"` (Lorcana),
            `"swu"` (Star Wars: Unlimited), `"one-piece"` (One Piece), `"flesh-and-blood"`
            (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!), `"other"` (Another game). Default:
            "".'
        deck_deadline:
          type: string
          format: date-time
          nullable: true
          description: 'Deck lists are due. Leave it empty to take lists until the
            start. Default: null. Without an offset, it is in the store''s time zone.'
        deck_required:
          type: boolean
          description: 'Seat only players with a legal or accepted list. Default:
            false.'
        capacity:
          type: integer
          nullable: true
          description: 'Seats. Further players join a waiting list. From 2 to 2048.
            Null: no limit. Default: null.'
        is_listed:
          type: boolean
          description: 'List it on the store''s public page, where anyone can sign
            up. Default: false.'
        description:
          type: string
          description: 'Description. Such as the entry fee, the prizes and what to
            bring. Anyone with the link can read it. Default: "".'
        asks_publisher_id:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Publisher's player ID. Only staff see it. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        asks_birth_year:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Year of birth. Only staff see it. It decides an age division. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        has_divisions:
          type: boolean
          description: 'Rank players in divisions. Default: false.'
        division_names:
          type: string
          description: 'Divisions. Such as “Kids up to 12, Teens up to 17, Adults”
            or “Casual, Competitive”. Empty: the game''s age divisions. Default: "".'
        pairs_divisions_apart:
          type: boolean
          description: 'Pair each division on its own. One of fewer than four joins
            the next. Paired together or not, they are ranked and cut apart. Default:
            false.'
        game:
          type: string
          description: 'Name for ratings and seasons. Empty: that of the game. Default:
            "".'
        first_table:
          type: integer
          nullable: true
          description: 'First table. From the next pairing. From 1 to 9999. Null:
            automatic. Default: null.'
        pause_seconds:
          type: integer
          description: 'Pause. Seconds before each round. From 0 to 3600. Default:
            60.'
        auto_start:
          type: boolean
          description: 'Start by itself, on time. Default: true.'
        auto_pair:
          type: boolean
          description: 'Pair each round by itself, and finish after the last. Default:
            true.'
        preview_pairings:
          type: boolean
          description: 'Show pairings to staff first, to publish by hand. Default:
            false.'
        auto_clock:
          type: boolean
          description: 'Start the clock as soon as a round is paired. Default: true.'
        check_in_required:
          type: boolean
          description: 'Seat only players whom staff have checked in. Default: false.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: "".'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            "".'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: null for the starter set and an unlimited set, and
            one copy of any other.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: 60.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: 10.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            "".'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: "".'
        table:
          type: string
          description: 'Players per match. One of `"duel"` (1v1), `"free-for-all"`
            (Free-for-all), `"hunter-first-blood"` (Hunter: first blood), `"hunter-last-survivor"`
            (Hunter: last survivor), `"teams"` (Teams), `"hydra"` (Hydra), `"open-team"`
            (Open Team), `"closed-team"` (Closed Team), `"two-headed-giant"` (Two-Headed
            Giant). Default: "duel".'
        table_size:
          type: integer
          description: 'Players at a table. Some tables may have fewer. From 3 to
            8. Default: 4.'
        team_size:
          type: integer
          description: 'Players in a team. From 2 to 4. Default: 2.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: "swiss".

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: false.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: false.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            50.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: 90.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: 3.'
        no_draws:
          type: boolean
          description: 'No draws: where nobody wins, all lose. Some games'' scoring
            has none anyway. Default: false.'
        achievements:
          type: string
          description: 'Achievements. Extra points that players earn at their table.
            One a line, as in “First blood: 2”. Empty: none. Default: "".'
        scorepad:
          type: string
          description: 'Scorepad for games on paper. One of `"auto"` (The game''s
            own), `"none"` (None), `"epic"` (Epic), `"mood-swings"` (Mood Swings),
            `"destiny"` (Star Wars: Destiny), `"guardians"` (Guardians Total Combat),
            `"magic"` (Magic), `"lorcana"` (Lorcana), `"swu"` (Star Wars: Unlimited),
            `"flesh-and-blood"` (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!). Default:
            "auto".'
        fair_seating:
          type: boolean
          description: 'Share out the first turn fairly, not at random. Default: true.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: null.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
      required:
      - name
      - starts_at
    NewGameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        deck:
          type: string
          format: uuid
          description: 'One of your saved decks. Default: a ready-made one.'
        against_bot:
          type: boolean
          default: false
          description: Start at once, with bots in the other seats.
        game_id:
          type: string
          minLength: 1
          description: 'Default: the first game that is refereed online.'
        table:
          allOf:
          - $ref: '#/components/schemas/TableEnum'
          description: |-
            Default: the game's first.

            * `duel` - duel
            * `free-for-all` - free-for-all
            * `hunter-first-blood` - hunter-first-blood
            * `hunter-last-survivor` - hunter-last-survivor
            * `teams` - teams
            * `hydra` - hydra
        seats:
          type: integer
          description: 'At any other table. Default: 4.'
      required:
      - name
    NewLobbyRequest:
      type: object
      properties:
        format:
          allOf:
          - $ref: '#/components/schemas/FormatEnum'
          description: |-
            Default: pool.

            * `pool` - pool
            * `triple` - triple
            * `booster` - booster
            * `sealed` - sealed
            * `sealed-boosters` - sealed-boosters
            * `random` - random
            * `blind` - blind
            * `quick` - quick
            * `winston` - winston
            * `grid` - grid
            * `winchester` - winchester
            * `rochester` - rochester
            * `rotisserie` - rotisserie
            * `preconstructed` - preconstructed
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        name:
          type: string
          minLength: 1
          description: The host's.
        seats:
          type: integer
          description: 'Default: a full table for the format.'
        card_list:
          type: string
          minLength: 1
          description: CSV text, in place of a card set.
        game_id:
          type: string
          minLength: 1
          description: 'That of `card_list`. Default: the one that it suggests.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: "".'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            "".'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: null for the starter set and an unlimited set, and
            one copy of any other.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: null.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: null.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            "".'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: "UTC".'
      required:
      - name
    NewPadRequest:
      type: object
      properties:
        game:
          type: string
          minLength: 1
        table:
          type: string
          minLength: 1
        names:
          type: array
          items:
            type: string
          description: One for each seat, clockwise from yours. An empty name becomes
            the seat's number.
          maxItems: 8
        teams:
          type: array
          items:
            type: integer
            maximum: 8
            minimum: 0
          description: 'Each seat''s team. Default: two teams at a team table.'
          maxItems: 8
        best_of:
          type: integer
          maximum: 9
          minimum: 1
          default: 1
        variant:
          type: string
          minLength: 1
          description: 'Of a counter. Default: the usual one at the table.'
      required:
      - game
      - names
      - table
    NewPlayerRequest:
      type: object
      properties:
        this_round:
          allOf:
          - $ref: '#/components/schemas/ThisRoundEnum'
          default: loss
          description: |-
            After the start.

            * `loss` - loss
            * `bye` - bye
            * `bye_holder` - bye_holder
            * `table` - table
        name:
          type: string
          minLength: 1
          default: ''
          description: If one regular of this name has played, they are entered.
        teammates:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 3
        details:
          allOf:
          - $ref: '#/components/schemas/DetailsRequest'
          description: What `sign-up/` asks. Staff may leave out any.
        teammate_details:
          type: array
          items:
            $ref: '#/components/schemas/DetailsRequest'
          maxItems: 3
        regular:
          type: integer
          maximum: 4611686018427387904
          minimum: 1
          format: int64
          description: In place of `name`.
        is_new:
          type: boolean
          description: Not the regular of the same name.
        is_self:
          type: boolean
          description: 'In place of `name`: you, as your account''s player.'
    NewTable:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
      required:
      - entries
    NewToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        token:
          type: string
          readOnly: true
          description: Shown once.
      required:
      - created_at
      - id
      - name
      - token
    NewTokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        email:
          type: string
          format: email
          writeOnly: true
          minLength: 1
          description: With `password`, in place of a token.
        password:
          type: string
          writeOnly: true
          minLength: 1
      required:
      - name
    News:
      type: object
      properties:
        announcements:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
        calls:
          type: array
          items:
            $ref: '#/components/schemas/Call'
          description: Where the caller is wanted. Empty for anyone but a player.
        socket_path:
          type: string
      required:
      - announcements
      - calls
      - socket_path
    NextStep:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/ActionEnum'
        round_number:
          type: integer
          nullable: true
        stage_number:
          type: integer
          nullable: true
        blocker:
          type: string
          description: Why it cannot be taken yet. Empty if it can.
        question:
          type: string
          description: Why it will not be taken by itself. Usually empty.
        key:
          type: string
      required:
      - action
      - blocker
      - key
      - question
      - round_number
      - stage_number
    NoShowRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2048
        also_drop:
          type: boolean
          description: 'Default: true.'
      required:
      - entries
    OfferedDivision:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        oldest:
          type: integer
          nullable: true
          description: The age reached in the year that the season ends.
      required:
      - id
      - name
      - oldest
    OnlineRequest:
      type: object
      properties:
        is_online:
          type: boolean
      required:
      - is_online
    OpenClaim:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        number:
          type: string
          description: The phone shows it too.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/Regular'
      required:
      - candidates
      - id
      - name
      - number
    OpenInvitation:
      type: object
      properties:
        id:
          type: integer
        role:
          $ref: '#/components/schemas/RoleEnum'
        made_by:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
      required:
      - created_at
      - expires_at
      - id
      - made_by
      - role
    Opinion:
      type: object
      properties:
        agrees:
          type: boolean
        cards:
          type: array
          items:
            type: string
          description: Those that it would have taken or burnt. Empty if it would
            have passed.
      required:
      - agrees
      - cards
    OwnAccount:
      type: object
      properties:
        name:
          type: string
        email:
          type: string
          format: email
          readOnly: true
      required:
      - email
      - name
    OwnPlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        has_account:
          type: boolean
          readOnly: true
        is_erased:
          type: boolean
        event_count:
          type: integer
        last_event_at:
          type: string
          format: date-time
          nullable: true
        last_played_at:
          type: string
          format: date-time
          nullable: true
          description: A sign-up alone does not count.
        store:
          type: string
          nullable: true
          description: Null for play with no event.
      required:
      - event_count
      - has_account
      - id
      - is_erased
      - last_event_at
      - last_played_at
      - name
      - store
    OwnRating:
      type: object
      properties:
        game:
          type: string
        rating:
          type: integer
        matches:
          type: integer
      required:
      - game
      - matches
      - rating
    PacksRequest:
      type: object
      properties:
        slots:
          type: string
          description: One on each line.
        is_unlimited:
          type: boolean
          nullable: true
    PadKind:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        tables:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
          description: The numbers of players at each.
        variants:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: What a counter can count at each table.
      required:
      - id
      - tables
      - title
      - variants
    PadResult:
      type: object
      properties:
        result:
          allOf:
          - $ref: '#/components/schemas/Tally'
          nullable: true
          description: Null until a game is over.
      required:
      - result
    PadSeat:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
        code:
          type: string
          description: Whoever has it may take a free seat.
        room:
          type: string
          format: uuid
        seat:
          type: integer
      required:
      - code
      - link
      - room
      - seat
      - token
    PaginatedAnnouncementList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
    PaginatedCardList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Card'
    PaginatedCardSetList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/CardSet'
    PaginatedCatalogueSetList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/CatalogueSet'
    PaginatedContenderList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Contender'
    PaginatedCubeLinkList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/CubeLink'
    PaginatedDeckFormatList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeckFormat'
    PaginatedDeskRowList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/DeskRow'
    PaginatedDeviceList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
    PaginatedDuplicatesList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Duplicates'
    PaginatedEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
    PaginatedEventSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/EventSummary'
    PaginatedFieldRowList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/FieldRow'
    PaginatedFormatList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Format'
    PaginatedGameCataloguesList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameCatalogues'
    PaginatedHallEventList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/HallEvent'
    PaginatedHistoryLineList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/HistoryLine'
    PaginatedJudgeCallList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/JudgeCall'
    PaginatedLadderList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ladder'
    PaginatedLeftoverList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leftover'
    PaginatedListingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Listing'
    PaginatedLogLineList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogLine'
    PaginatedMatchList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
    PaginatedNameLineList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/NameLine'
    PaginatedOpenClaimList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenClaim'
    PaginatedOpenInvitationList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenInvitation'
    PaginatedOwnPlayerList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnPlayer'
    PaginatedPadKindList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/PadKind'
    PaginatedPenaltyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Penalty'
    PaginatedPickList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pick'
    PaginatedPlayerSheetList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerSheet'
    PaginatedPodList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pod'
    PaginatedPullList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pull'
    PaginatedRatingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
    PaginatedReadyMadeList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReadyMade'
    PaginatedRegistrationList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Registration'
    PaginatedRegularList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Regular'
    PaginatedRoundList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
    PaginatedSavedDeckList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SavedDeck'
    PaginatedScoringList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scoring'
    PaginatedSeasonEventList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonEvent'
    PaginatedSeasonExceptionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonException'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedSeriesList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Series'
    PaginatedShiftList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Shift'
    PaginatedStaffMemberList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/StaffMember'
    PaginatedStageList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
    PaginatedStandingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
    PaginatedStoreList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Store'
    PaginatedSubjectList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Subject'
    PaginatedTieList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tie'
    PaginatedTokenList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
    PaginatedVisitList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Visit'
    PaidRequest:
      type: object
      properties:
        has_paid:
          type: boolean
          default: true
        player:
          type: integer
          description: 'One of a team. Default: all of it.'
    PairRequest:
      type: object
      properties:
        number:
          type: integer
          description: The round to pair, so that a repeat cannot pair two.
        allow_rematch:
          type: boolean
          default: false
        preview:
          type: boolean
          description: 'Keep it from players until it is published. Default: the event''s
            setting.'
        by_hand:
          type: boolean
          description: Make a preview with no matches.
      required:
      - number
    PairingsRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2048
        matches:
          type: array
          items:
            type: integer
          description: The ids of all the round's matches, to be refused if its pairings
            have changed.
          maxItems: 2048
      required:
      - entries
    PasswordRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
      required:
      - password
    PatchedAccountNameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
    PatchedBrandingRequest:
      type: object
      properties:
        address:
          type: string
          description: Up to 200 characters.
        about:
          type: string
          description: Plain text of up to 500 characters.
        accent:
          type: string
          description: 'Such as `#0a7d6b`. Empty: Drafthall''s own.'
    PatchedCardSetChangeRequest:
      type: object
      properties:
        is_public:
          type: boolean
          nullable: true
        game_id:
          type: string
          minLength: 1
    PatchedDeckChangeRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: The list itself.
        file:
          type: string
          format: binary
          description: Or a file, as multipart form data.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        name:
          type: string
          minLength: 1
          default: ''
        format:
          type: string
          minLength: 1
        card_set:
          type: integer
          description: 'Default: the game''s catalogue, or the starter set.'
        is_shared:
          type: boolean
          description: Turning it off ends the old share link for good.
    PatchedDetailsRequest:
      type: object
      properties:
        publisher_id:
          type: string
          description: As text, to keep its zeros.
        birth_year:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        division:
          type: string
          description: An id from `sign-up/`. Staff can send an empty one to go by
            age.
        answers:
          type: object
          additionalProperties:
            type: string
          description: 'By the question''s id: a text, one of its choices, `yes` or
            `no`.'
    PatchedFormatChangeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        game_id:
          type: string
          minLength: 1
        rules:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Replaces them all.
    PatchedQuestionRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 200
        kind:
          $ref: '#/components/schemas/QuestionKind'
        choices:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 100
        is_required:
          type: boolean
    PatchedScoringRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        win:
          type: integer
        draw:
          type: integer
        loss:
          type: integer
        per_opponent:
          type: integer
          description: More for a win, for each opponent beyond the first.
        is_flat:
          type: boolean
          description: A win at any table is worth one at a full table.
        per_game:
          type: integer
          description: 'For two-game rounds: the points for each game won. Winning
            both is worth `win`.'
        has_draws:
          type: boolean
          description: 'False: where nobody wins, both lose.'
        has_standard_shares:
          type: boolean
          description: MW and OMW count a win as 3 and a draw as 1, whatever they
            pay.
        floor:
          type: string
          minLength: 1
          description: A fraction, such as 1/3.
        tiebreaks:
          type: array
          items:
            type: string
            minLength: 1
          description: Of omw, gw, ogw, sos, esos, mw, opp_points, oomw, owp, oowp,
            h2h, cumulative, ml, oml, opp_cumulative, lost_rounds.
    PatchedSeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        starts_on:
          type: string
          format: date
          description: In the store's zone, like `ends_on`. Both days count.
        ends_on:
          type: string
          format: date
          nullable: true
        game:
          type: string
        name_contains:
          type: string
          description: Empty for all but staff.
        points_by:
          $ref: '#/components/schemas/PointsByEnum'
        place_points:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          maxItems: 256
        win_points:
          type: integer
        draw_points:
          type: integer
        playing_points:
          type: integer
        best_results:
          type: integer
          nullable: true
          description: 'Null: all count.'
        is_public:
          type: boolean
          description: Whether anyone may read it, which publishes it.
    PatchedSettingsRequest:
      type: object
      properties:
        format:
          type: string
          minLength: 1
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        scoring:
          type: string
          minLength: 1
          description: 'An id from `scorings/`. Default: the usual for the game and
            `table`.'
        name:
          type: string
          minLength: 1
          description: Event name.
        starts_at:
          type: string
          format: date-time
          description: Starts. Without an offset, it is in the store's time zone.
        game_id:
          type: string
          description: 'Game. One of `null` (As the format and cards), `"epic"` (Epic),
            `"mood-swings"` (Mood Swings), `"destiny"` (Star Wars: Destiny), `"guardians"`
            (Guardians), `"magic"` (Magic), `"pokemon"` (Pokémon), `"lorcana"` (Lorcana),
            `"swu"` (Star Wars: Unlimited), `"one-piece"` (One Piece), `"flesh-and-blood"`
            (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!), `"other"` (Another game). Default:
            "".'
        deck_deadline:
          type: string
          format: date-time
          nullable: true
          description: 'Deck lists are due. Leave it empty to take lists until the
            start. Default: null. Without an offset, it is in the store''s time zone.'
        deck_required:
          type: boolean
          description: 'Seat only players with a legal or accepted list. Default:
            false.'
        capacity:
          type: integer
          nullable: true
          description: 'Seats. Further players join a waiting list. From 2 to 2048.
            Null: no limit. Default: null.'
        is_listed:
          type: boolean
          description: 'List it on the store''s public page, where anyone can sign
            up. Default: false.'
        description:
          type: string
          description: 'Description. Such as the entry fee, the prizes and what to
            bring. Anyone with the link can read it. Default: "".'
        asks_publisher_id:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Publisher's player ID. Only staff see it. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        asks_birth_year:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Year of birth. Only staff see it. It decides an age division. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        has_divisions:
          type: boolean
          description: 'Rank players in divisions. Default: false.'
        division_names:
          type: string
          description: 'Divisions. Such as “Kids up to 12, Teens up to 17, Adults”
            or “Casual, Competitive”. Empty: the game''s age divisions. Default: "".'
        pairs_divisions_apart:
          type: boolean
          description: 'Pair each division on its own. One of fewer than four joins
            the next. Paired together or not, they are ranked and cut apart. Default:
            false.'
        game:
          type: string
          description: 'Name for ratings and seasons. Empty: that of the game. Default:
            "".'
        first_table:
          type: integer
          nullable: true
          description: 'First table. From the next pairing. From 1 to 9999. Null:
            automatic. Default: null.'
        pause_seconds:
          type: integer
          description: 'Pause. Seconds before each round. From 0 to 3600. Default:
            60.'
        auto_start:
          type: boolean
          description: 'Start by itself, on time. Default: true.'
        auto_pair:
          type: boolean
          description: 'Pair each round by itself, and finish after the last. Default:
            true.'
        preview_pairings:
          type: boolean
          description: 'Show pairings to staff first, to publish by hand. Default:
            false.'
        auto_clock:
          type: boolean
          description: 'Start the clock as soon as a round is paired. Default: true.'
        check_in_required:
          type: boolean
          description: 'Seat only players whom staff have checked in. Default: false.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: "".'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            "".'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: null for the starter set and an unlimited set, and
            one copy of any other.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: 60.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: 10.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            "".'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: "".'
        table:
          type: string
          description: 'Players per match. One of `"duel"` (1v1), `"free-for-all"`
            (Free-for-all), `"hunter-first-blood"` (Hunter: first blood), `"hunter-last-survivor"`
            (Hunter: last survivor), `"teams"` (Teams), `"hydra"` (Hydra), `"open-team"`
            (Open Team), `"closed-team"` (Closed Team), `"two-headed-giant"` (Two-Headed
            Giant). Default: "duel".'
        table_size:
          type: integer
          description: 'Players at a table. Some tables may have fewer. From 3 to
            8. Default: 4.'
        team_size:
          type: integer
          description: 'Players in a team. From 2 to 4. Default: 2.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: "swiss".

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: false.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: false.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            50.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: 90.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: 3.'
        no_draws:
          type: boolean
          description: 'No draws: where nobody wins, all lose. Some games'' scoring
            has none anyway. Default: false.'
        achievements:
          type: string
          description: 'Achievements. Extra points that players earn at their table.
            One a line, as in “First blood: 2”. Empty: none. Default: "".'
        scorepad:
          type: string
          description: 'Scorepad for games on paper. One of `"auto"` (The game''s
            own), `"none"` (None), `"epic"` (Epic), `"mood-swings"` (Mood Swings),
            `"destiny"` (Star Wars: Destiny), `"guardians"` (Guardians Total Combat),
            `"magic"` (Magic), `"lorcana"` (Lorcana), `"swu"` (Star Wars: Unlimited),
            `"flesh-and-blood"` (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!). Default:
            "auto".'
        fair_seating:
          type: boolean
          description: 'Share out the first turn fairly, not at random. Default: true.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: null.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
    PatchedStageSettingsRequest:
      type: object
      properties:
        format:
          type: string
          minLength: 1
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: as
            in the stage before.'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            as in the stage before.'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: as in the stage before.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: as in the stage
            before.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: as in the stage before.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            as in the stage before.'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: as in the stage before.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: a bracket, or a final table where all play for themselves.

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        cut:
          type: integer
          nullable: true
          description: 'Cut to the top. Empty: the usual for a bracket or a final
            table, else everyone. From 2 to 2048. Null: automatic. Default: null.'
        keeps_points:
          type: boolean
          description: 'Points carry over from the stages before. Default: true.'
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: as in the stage
            before.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: as
            in the stage before.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            as in the stage before.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: as in the stage before.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: as in the stage before.'
        not_before:
          type: string
          format: date-time
          nullable: true
          description: 'Not before. Leave it empty to follow on from the stage before.
            Default: null. Without an offset, it is in the store''s time zone.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: as in the stage before.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
    PatchedStoreRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        time_zone:
          type: string
          minLength: 1
        games:
          type: array
          items:
            type: string
            minLength: 1
          description: The ids of the games that it runs.
        keep:
          allOf:
          - $ref: '#/components/schemas/KeepEnum'
          writeOnly: true
          description: |-
            What coming events keep when the time zone changes: the times on the clock, or the moments.

            * `clock_times` - Clock Times
            * `moments` - Moments
    Payout:
      type: object
      properties:
        pool:
          $ref: '#/components/schemas/PrizePool'
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
        left_over:
          type: integer
          description: With all the amounts, it makes the total.
        note:
          type: string
          description: How the remainder went.
      required:
      - left_over
      - note
      - pool
      - prizes
    Penalty:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/PenaltyKind'
        reason:
          type: string
        id:
          type: integer
        event:
          type: string
        round:
          type: integer
        given_at:
          type: string
          format: date-time
      required:
      - event
      - given_at
      - id
      - kind
      - reason
      - round
    PenaltyInputRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/PenaltyKind'
        reason:
          type: string
          minLength: 1
      required:
      - kind
      - reason
    PenaltyKind:
      enum:
      - warning
      - game_loss
      - match_loss
      - disqualification
      type: string
      description: |-
        * `warning` - Warning
        * `game_loss` - Game loss
        * `match_loss` - Match loss
        * `disqualification` - Disqualification
    Pick:
      type: object
      properties:
        seat:
          type: integer
        caption:
          type: string
        by:
          type: string
          description: player, staff, timer or bot. Empty for cards that were dealt.
        seen:
          type: array
          items:
            type: string
        taken:
          type: array
          items:
            type: string
        discarded:
          type: array
          items:
            type: string
        bot:
          allOf:
          - $ref: '#/components/schemas/Opinion'
          nullable: true
          description: What a bot would have done. Only in a seat's own picks.
      required:
      - bot
      - by
      - caption
      - discarded
      - seat
      - seen
      - taken
    PickOrder:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
          readOnly: true
          description: Names, in the order in which a bot would first pick them.
        picks:
          type: integer
          description: How many of the players' picks it rests on.
        drafts:
          type: integer
          description: How many drafts those came from.
      required:
      - cards
      - drafts
      - picks
    PictureProgress:
      type: object
      properties:
        is_asked:
          type: boolean
          description: All were asked for. Until then, only the totals are estimated.
        is_busy:
          type: boolean
          description: Some are being fetched, or will be tried again.
        total:
          type: integer
        stored:
          type: integer
        refused:
          type: integer
          description: Those that could not be had.
        failure:
          type: string
          description: Why the last one failed, or empty.
        size:
          type: integer
          description: Of those stored, in bytes.
        expected_size:
          type: integer
          description: Of all of them, roughly.
      required:
      - expected_size
      - failure
      - is_asked
      - is_busy
      - refused
      - size
      - stored
      - total
    PicturesRequest:
      type: object
      properties:
        pictures:
          type: array
          items:
            type: string
            format: binary
          description: Each named after its card.
      required:
      - pictures
    PlayedDeck:
      type: object
      properties:
        stage:
          type: integer
        round:
          type: integer
          nullable: true
          description: For a deck that was drafted for one match.
        main:
          type: object
          additionalProperties:
            type: integer
          description: Copies by name.
        sideboard:
          type: object
          additionalProperties:
            type: integer
      required:
      - main
      - round
      - sideboard
      - stage
    PlayerImport:
      type: object
      properties:
        new:
          type: array
          items:
            type: string
        already_in:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        updated:
          type: array
          items:
            type: string
          description: Those of `already_in` who get details.
        waiting:
          type: array
          items:
            type: string
          description: Those of `new` who get no seat yet.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/NameMatch'
          description: Those of `new` whose name the store knows.
      required:
      - already_in
      - matches
      - new
      - notes
      - updated
      - waiting
    PlayerListRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: The list itself.
        file:
          type: string
          format: binary
          description: Or a file, as multipart form data.
        encoding:
          allOf:
          - $ref: '#/components/schemas/EncodingEnum'
          description: |-
            Of a text file that is not UTF-8. By default the likeliest, which the notes name.

            * `windows-1252` - windows-1252
            * `macintosh` - macintosh
            * `windows-1250` - windows-1250
            * `iso-8859-2` - iso-8859-2
            * `windows-1257` - windows-1257
            * `windows-1254` - windows-1254
            * `windows-1253` - windows-1253
            * `windows-1251` - windows-1251
            * `koi8-u` - koi8-u
            * `windows-1255` - windows-1255
            * `windows-1256` - windows-1256
            * `windows-874` - windows-874
            * `windows-1258` - windows-1258
            * `shift_jis` - shift_jis
            * `euc-jp` - euc-jp
            * `gb18030` - gb18030
            * `big5` - big5
            * `euc-kr` - euc-kr
            * `utf-8` - utf-8
            * `utf-16le` - utf-16le
            * `utf-16be` - utf-16be
            * `utf-32` - utf-32
        preview:
          type: boolean
          default: false
          description: Only say what would happen.
        choices:
          description: 'By name: the id of the regular who is meant, or null for someone
            new.'
    PlayerPhase:
      enum:
      - waiting
      - waiting_list
      - drafting
      - drafting_on_paper
      - building
      - opponent_building
      - between_rounds
      - playing
      - bye
      - knocked_out
      - out
      - finished
      - cancelled
      type: string
      description: |-
        * `waiting` - waiting
        * `waiting_list` - waiting_list
        * `drafting` - drafting
        * `drafting_on_paper` - drafting_on_paper
        * `building` - building
        * `opponent_building` - opponent_building
        * `between_rounds` - between_rounds
        * `playing` - playing
        * `bye` - bye
        * `knocked_out` - knocked_out
        * `out` - out
        * `finished` - finished
        * `cancelled` - cancelled
    PlayerSecret:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
      required:
      - link
      - token
    PlayerSheet:
      type: object
      properties:
        entry:
          type: integer
        player:
          type: integer
        name:
          type: string
        details:
          $ref: '#/components/schemas/Details'
        same_id:
          type: array
          items:
            type: string
          description: Who else has their publisher id.
      required:
      - details
      - entry
      - name
      - player
      - same_id
    Pod:
      type: object
      properties:
        number:
          type: integer
        room:
          type: string
          format: uuid
          nullable: true
          description: Null on paper.
        is_done:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/PodSeat'
      required:
      - is_done
      - number
      - room
      - seats
    PodSeat:
      type: object
      properties:
        number:
          type: integer
          description: From 0, clockwise. Bots have the numbers that are left out.
        player:
          $ref: '#/components/schemas/EntryPlayer'
        entry:
          $ref: '#/components/schemas/Entry'
      required:
      - entry
      - number
      - player
    PointsByEnum:
      enum:
      - record
      - place
      type: string
      description: |-
        * `record` - Record
        * `place` - Place
    Preview:
      type: object
      properties:
        name:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        notes:
          type: array
          items:
            type: string
        replaces:
          allOf:
          - $ref: '#/components/schemas/CardSet'
          nullable: true
        game_id:
          type: string
        matches:
          $ref: '#/components/schemas/Matches'
        lacks_catalogue:
          type: boolean
          description: The cards will be filled in once their game has a catalogue.
        added:
          type: array
          items:
            type: string
        removed:
          type: array
          items:
            type: string
        changed:
          type: array
          items:
            type: string
      required:
      - added
      - cards
      - changed
      - game_id
      - lacks_catalogue
      - matches
      - name
      - notes
      - removed
      - replaces
    Prize:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        division:
          type: string
          description: Its name. Empty if the event has none.
        place:
          type: integer
        amount:
          type: integer
        is_favoured:
          type: boolean
          description: Got one more than someone with the same share.
      required:
      - amount
      - division
      - is_favoured
      - name
      - place
      - player
    PrizePool:
      type: object
      properties:
        unit:
          $ref: '#/components/schemas/UnitEnum'
        total:
          type: integer
        for_each:
          type: integer
          description: What every player gets before the split.
        split_by:
          $ref: '#/components/schemas/SplitByEnum'
        shares:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          description: 'By rank: from first place down.'
          maxItems: 256
        least_wins:
          type: integer
          description: 'By record: fewer wins get no share.'
        keep_equal:
          type: boolean
          description: Hold back what cannot go round equal shares.
        divisions_alike:
          type: boolean
          description: Each division gets an equal part. By default its part goes
            by its players.
      required:
      - total
    PrizePoolRequest:
      type: object
      properties:
        unit:
          $ref: '#/components/schemas/UnitEnum'
        total:
          type: integer
        for_each:
          type: integer
          description: What every player gets before the split.
        split_by:
          $ref: '#/components/schemas/SplitByEnum'
        shares:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          description: 'By rank: from first place down.'
          maxItems: 256
        least_wins:
          type: integer
          description: 'By record: fewer wins get no share.'
        keep_equal:
          type: boolean
          description: Hold back what cannot go round equal shares.
        divisions_alike:
          type: boolean
          description: Each division gets an equal part. By default its part goes
            by its players.
      required:
      - total
    Profile:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/StorePlayer'
        record:
          $ref: '#/components/schemas/MatchRecord'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/OwnRating'
          description: For the player, only those that are public.
      required:
      - player
      - ratings
      - record
    Pull:
      type: object
      properties:
        card:
          type: string
        owners:
          type: array
          items:
            type: string
      required:
      - card
      - owners
    Question:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        text:
          type: string
          maxLength: 200
        kind:
          $ref: '#/components/schemas/QuestionKind'
        choices:
          type: array
          items:
            type: string
          maxItems: 100
        is_required:
          type: boolean
      required:
      - id
      - text
    QuestionKind:
      enum:
      - text
      - choice
      - yes_no
      type: string
      description: |-
        * `text` - Text
        * `choice` - A choice
        * `yes_no` - Yes or no
    QuestionRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 200
        kind:
          $ref: '#/components/schemas/QuestionKind'
        choices:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 100
        is_required:
          type: boolean
      required:
      - text
    Rating:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: integer
        name:
          type: string
        rating:
          type: integer
          description: 1000 + 40 × (mu − 3 × sigma)
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        matches:
          type: integer
      required:
      - matches
      - mu
      - name
      - player
      - rank
      - rating
      - sigma
    ReadyMade:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
        how:
          type: string
        settings:
          type: object
          additionalProperties: {}
          description: Add `name` and `starts_at`, and create the event with them.
      required:
      - game
      - how
      - id
      - name
      - settings
    ReadyRequest:
      type: object
      properties:
        main:
          type: array
          items:
            type: string
            minLength: 1
          description: A constructed deck, sideboarded.
          maxItems: 1000
    ReasonEnum:
      enum:
      - points
      - rank
      - seats
      - schedule
      - bracket
      - awarded
      - late
      - by_hand
      - repair
      type: string
      description: |-
        * `points` - Points
        * `rank` - Rank
        * `seats` - Seats
        * `schedule` - Schedule
        * `bracket` - Bracket
        * `awarded` - Awarded
        * `late` - Late
        * `by_hand` - By Hand
        * `repair` - Repair
    ReasonRequest:
      type: object
      properties:
        player:
          type: integer
          nullable: true
          description: 'Which of a team. Default: your own, or the first.'
        version:
          type: string
          minLength: 1
          description: The list's, to be refused if it has changed.
        reason:
          type: string
          minLength: 1
          description: Needed unless the list is for staff to decide.
    RecallEnum:
      enum:
      - rulebook
      - english
      type: string
      description: |-
        * `rulebook` - rulebook
        * `english` - english
    RecallRequest:
      type: object
      properties:
        recall:
          $ref: '#/components/schemas/RecallEnum'
      required:
      - recall
    Registration:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        player:
          $ref: '#/components/schemas/EntryPlayer'
        status:
          $ref: '#/components/schemas/RegistrationStatus'
        deck_name:
          type: string
          nullable: true
          description: Null where the cards are hidden too.
        registered_at:
          type: string
          format: date-time
          nullable: true
        version:
          type: string
          nullable: true
        verdict:
          allOf:
          - $ref: '#/components/schemas/Verdict'
          nullable: true
      required:
      - deck_name
      - entry
      - player
      - registered_at
      - status
      - verdict
      - version
    RegistrationStatus:
      enum:
      - needs_staff
      - missing
      - illegal
      - accepted
      - legal
      type: string
      description: |-
        * `needs_staff` - needs_staff
        * `missing` - missing
        * `illegal` - illegal
        * `accepted` - accepted
        * `legal` - legal
    Regular:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        has_account:
          type: boolean
          readOnly: true
        is_erased:
          type: boolean
        event_count:
          type: integer
        last_event_at:
          type: string
          format: date-time
          nullable: true
        last_played_at:
          type: string
          format: date-time
          nullable: true
          description: A sign-up alone does not count.
      required:
      - event_count
      - has_account
      - id
      - is_erased
      - last_event_at
      - last_played_at
      - name
    RenameRequest:
      type: object
      properties:
        player:
          type: integer
          nullable: true
          description: 'Which of a team. Default: your own, or the first.'
        name:
          type: string
          minLength: 1
      required:
      - name
    Repair:
      type: object
      properties:
        key:
          type: string
        old:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        new:
          type: array
          items:
            $ref: '#/components/schemas/NewTable'
      required:
      - key
      - new
      - old
    RepairKeyRequest:
      type: object
      properties:
        key:
          type: string
          description: The proposal's.
      required:
      - key
    ResetRequest:
      type: object
      properties:
        uid:
          type: string
          minLength: 1
          description: The last part but one of the link in the mail.
        token:
          type: string
          minLength: 1
          description: Its last part.
        password:
          type: string
          minLength: 1
      required:
      - password
      - token
      - uid
    ResetRequestRequest:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
      required:
      - email
    RevisionRequest:
      type: object
      properties:
        revision:
          type: integer
          description: The match's, to be refused if it has changed.
    RoleEnum:
      enum:
      - owner
      - staff
      - judge
      type: string
      description: |-
        * `owner` - Owner
        * `staff` - Staff
        * `judge` - Judge
    Room:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
        revision:
          type: integer
        is_over:
          type: boolean
        is_paused:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        seat:
          allOf:
          - $ref: '#/components/schemas/Seat'
          nullable: true
          description: Whose view this is. Null is a spectator's.
        moves:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Every move that the seat may make now.
        zones:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/RoomCard'
          readOnly: true
          description: The cards that this reader may see, by where they are.
        facts:
          type: object
          additionalProperties: {}
        wanted:
          type: array
          items:
            type: integer
          description: What the seat's timer should take.
        asks_first:
          type: boolean
          description: Whether the seat's queue waits when its first card has gone.
        set_aside:
          type: array
          items:
            type: integer
          description: The seat's picks in its sideboard.
        socket_path:
          type: string
          description: A WebSocket that says when this view has changed.
      required:
      - asks_first
      - facts
      - id
      - is_over
      - is_paused
      - kind
      - moves
      - revision
      - seat
      - seats
      - set_aside
      - socket_path
      - wanted
      - zones
    RoomCard:
      type: object
      properties:
        name:
          type: string
        faction:
          type: string
        cost:
          type: integer
          nullable: true
        type:
          type: string
        subtype:
          type: string
          description: The card list's `class` column.
        attack:
          type: integer
          nullable: true
        defense:
          type: integer
          nullable: true
        text:
          type: string
        discard_pile_text:
          type: string
        one_copy:
          type: boolean
        copies:
          type: integer
          description: How many are in one box.
        attributes:
          type: object
          additionalProperties:
            type: string
          description: The card list's other columns.
        image:
          type: string
          description: The address of its picture, or empty.
        picture:
          type: string
          readOnly: true
          description: This server's copy of it, which is blank until it arrives.
        id:
          type: integer
          description: What moves call this card. Copies share one.
      required:
      - attack
      - attributes
      - copies
      - cost
      - defense
      - discard_pile_text
      - faction
      - id
      - image
      - name
      - one_copy
      - picture
      - subtype
      - text
      - type
    Round:
      type: object
      properties:
        number:
          type: integer
        stage:
          type: integer
        title:
          type: string
        published_at:
          type: string
          format: date-time
          nullable: true
        ends_at:
          type: string
          format: date-time
          nullable: true
        time_was_called:
          type: boolean
      required:
      - ends_at
      - number
      - published_at
      - stage
      - time_was_called
      - title
    SavedDeck:
      type: object
      properties:
        name:
          type: string
        format:
          type: string
        card_set_name:
          type: string
        verdict:
          allOf:
          - $ref: '#/components/schemas/Verdict'
          readOnly: true
        id:
          type: string
          format: uuid
        share_code:
          type: string
          nullable: true
        updated_at:
          type: string
          format: date-time
      required:
      - card_set_name
      - format
      - id
      - name
      - share_code
      - updated_at
      - verdict
    ScoreRequest:
      type: object
      properties:
        revision:
          type: integer
          description: The match's, to be refused if it has changed.
        games:
          type: array
          items:
            type: integer
          description: Games won, in the order of `sides`.
        places:
          type: array
          items:
            type: integer
          description: For one game, instead. Several at 1 is a draw. Without draws,
            all at 2 is a loss for all.
        draws:
          type: integer
          default: 0
        achievements:
          type: array
          items:
            type: array
            items:
              type: integer
          description: For each side, positions in the event's `achievements`, from
            0. Left out, they stay as they are.
    Scoring:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        name:
          type: string
        win:
          type: integer
        draw:
          type: integer
        loss:
          type: integer
        per_opponent:
          type: integer
          description: More for a win, for each opponent beyond the first.
        is_flat:
          type: boolean
          description: A win at any table is worth one at a full table.
        per_game:
          type: integer
          description: 'For two-game rounds: the points for each game won. Winning
            both is worth `win`.'
        has_draws:
          type: boolean
          description: 'False: where nobody wins, both lose.'
        has_standard_shares:
          type: boolean
          description: MW and OMW count a win as 3 and a draw as 1, whatever they
            pay.
        floor:
          type: string
          description: A fraction, such as 1/3.
        tiebreaks:
          type: array
          items:
            type: string
          description: Of omw, gw, ogw, sos, esos, mw, opp_points, oomw, owp, oowp,
            h2h, cumulative, ml, oml, opp_cumulative, lost_rounds.
      required:
      - draw
      - floor
      - id
      - loss
      - name
      - per_opponent
      - tiebreaks
      - win
    Season:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
        starts_on:
          type: string
          format: date
          description: In the store's zone, like `ends_on`. Both days count.
        ends_on:
          type: string
          format: date
          nullable: true
        game:
          type: string
        name_contains:
          type: string
          description: Empty for all but staff.
        points_by:
          $ref: '#/components/schemas/PointsByEnum'
        place_points:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          maxItems: 256
        win_points:
          type: integer
        draw_points:
          type: integer
        playing_points:
          type: integer
        best_results:
          type: integer
          nullable: true
          description: 'Null: all count.'
        is_public:
          type: boolean
          description: Whether anyone may read it, which publishes it.
      required:
      - id
      - name
      - starts_on
    SeasonEvent:
      type: object
      properties:
        event:
          type: string
          description: Its code. Of an unlisted event, only staff get it and the name.
        name:
          type: string
        starts_at:
          type: string
          format: date-time
      required:
      - event
      - name
      - starts_at
    SeasonException:
      type: object
      properties:
        event:
          type: string
          description: Its code. Of an unlisted event, only staff get it and the name.
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        counts:
          type: boolean
      required:
      - counts
      - event
      - name
      - starts_at
    SeasonPlayer:
      type: object
      properties:
        standing:
          $ref: '#/components/schemas/Contender'
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonResult'
        race:
          type: array
          items:
            type: integer
          description: The total after each season event.
      required:
      - race
      - results
      - standing
    SeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        starts_on:
          type: string
          format: date
          description: In the store's zone, like `ends_on`. Both days count.
        ends_on:
          type: string
          format: date
          nullable: true
        game:
          type: string
        name_contains:
          type: string
          description: Empty for all but staff.
        points_by:
          $ref: '#/components/schemas/PointsByEnum'
        place_points:
          type: array
          items:
            type: integer
            maximum: 10000
            minimum: 0
          maxItems: 256
        win_points:
          type: integer
        draw_points:
          type: integer
        playing_points:
          type: integer
        best_results:
          type: integer
          nullable: true
          description: 'Null: all count.'
        is_public:
          type: boolean
          description: Whether anyone may read it, which publishes it.
      required:
      - name
      - starts_on
    SeasonResult:
      type: object
      properties:
        event:
          type: string
          description: Its code. Of an unlisted event, only staff get it and the name.
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        division:
          type: string
          description: Its name. Empty if the event had none.
        place:
          type: integer
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        points:
          type: integer
        counts:
          type: boolean
          description: Whether it is among the player's best.
      required:
      - counts
      - division
      - draws
      - event
      - losses
      - name
      - place
      - points
      - starts_at
      - wins
    Seat:
      type: object
      properties:
        number:
          type: integer
          description: From 0, clockwise.
        name:
          type: string
        bot_plays:
          type: boolean
        move_count:
          type: integer
          description: Send it as `count` with the seat's next move.
        deadline:
          type: string
          format: date-time
          nullable: true
      required:
      - bot_plays
      - deadline
      - move_count
      - name
      - number
    SeatProgress:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        picks:
          type: integer
        holding:
          type: array
          items:
            type: integer
          description: The size of each pack at this seat.
        has_deck:
          type: boolean
      required:
      - has_deck
      - holding
      - picks
      - seat
    Seated:
      type: object
      properties:
        token:
          type: string
          nullable: true
          description: The player's bearer token, shown once. Null if they had one.
        link:
          type: string
          nullable: true
          readOnly: true
          description: The same secret as a private link.
        game:
          $ref: '#/components/schemas/CasualGame'
      required:
      - game
      - link
      - token
    Seats:
      type: object
      properties:
        capacity:
          type: integer
          nullable: true
        taken:
          type: integer
        waiting:
          type: integer
      required:
      - capacity
      - taken
      - waiting
    SecondsRequest:
      type: object
      properties:
        seconds:
          type: integer
      required:
      - seconds
    Series:
      type: object
      properties:
        pattern:
          type: string
          description: Its next week, through which it is changed.
        name:
          type: string
        next_day:
          type: string
          format: date
          description: Of the first week that has not been made.
        time_of_day:
          type: string
          format: time
          description: In the store's zone.
      required:
      - name
      - next_day
      - pattern
      - time_of_day
    SetAsideRequest:
      type: object
      properties:
        card:
          type: integer
          description: The id of a card in the zone `picks`.
        copies:
          type: integer
          minimum: 0
          description: How many of its copies are in the sideboard from now on.
      required:
      - card
      - copies
    Settings:
      type: object
      properties:
        format:
          type: string
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        scoring:
          type: string
          description: 'An id from `scorings/`. Default: the usual for the game and
            `table`.'
        name:
          type: string
          description: Event name.
        starts_at:
          type: string
          format: date-time
          description: Starts. Without an offset, it is in the store's time zone.
        game_id:
          type: string
          description: 'Game. One of `null` (As the format and cards), `"epic"` (Epic),
            `"mood-swings"` (Mood Swings), `"destiny"` (Star Wars: Destiny), `"guardians"`
            (Guardians), `"magic"` (Magic), `"pokemon"` (Pokémon), `"lorcana"` (Lorcana),
            `"swu"` (Star Wars: Unlimited), `"one-piece"` (One Piece), `"flesh-and-blood"`
            (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!), `"other"` (Another game). Default:
            "".'
        deck_deadline:
          type: string
          format: date-time
          nullable: true
          description: 'Deck lists are due. Leave it empty to take lists until the
            start. Default: null. Without an offset, it is in the store''s time zone.'
        deck_required:
          type: boolean
          description: 'Seat only players with a legal or accepted list. Default:
            false.'
        capacity:
          type: integer
          nullable: true
          description: 'Seats. Further players join a waiting list. From 2 to 2048.
            Null: no limit. Default: null.'
        is_listed:
          type: boolean
          description: 'List it on the store''s public page, where anyone can sign
            up. Default: false.'
        description:
          type: string
          description: 'Description. Such as the entry fee, the prizes and what to
            bring. Anyone with the link can read it. Default: "".'
        asks_publisher_id:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Publisher's player ID. Only staff see it. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        asks_birth_year:
          allOf:
          - $ref: '#/components/schemas/AsksEnum'
          description: |-
            Year of birth. Only staff see it. It decides an age division. Default: "no".

            * `no` - Do not ask
            * `optional` - Ask
            * `required` - Require
        has_divisions:
          type: boolean
          description: 'Rank players in divisions. Default: false.'
        division_names:
          type: string
          description: 'Divisions. Such as “Kids up to 12, Teens up to 17, Adults”
            or “Casual, Competitive”. Empty: the game''s age divisions. Default: "".'
        pairs_divisions_apart:
          type: boolean
          description: 'Pair each division on its own. One of fewer than four joins
            the next. Paired together or not, they are ranked and cut apart. Default:
            false.'
        game:
          type: string
          description: 'Name for ratings and seasons. Empty: that of the game. Default:
            "".'
        first_table:
          type: integer
          nullable: true
          description: 'First table. From the next pairing. From 1 to 9999. Null:
            automatic. Default: null.'
        pause_seconds:
          type: integer
          description: 'Pause. Seconds before each round. From 0 to 3600. Default:
            60.'
        auto_start:
          type: boolean
          description: 'Start by itself, on time. Default: true.'
        auto_pair:
          type: boolean
          description: 'Pair each round by itself, and finish after the last. Default:
            true.'
        preview_pairings:
          type: boolean
          description: 'Show pairings to staff first, to publish by hand. Default:
            false.'
        auto_clock:
          type: boolean
          description: 'Start the clock as soon as a round is paired. Default: true.'
        check_in_required:
          type: boolean
          description: 'Seat only players whom staff have checked in. Default: false.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: "".'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            "".'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: null for the starter set and an unlimited set, and
            one copy of any other.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: 60.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: 10.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            "".'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: "".'
        table:
          type: string
          description: 'Players per match. One of `"duel"` (1v1), `"free-for-all"`
            (Free-for-all), `"hunter-first-blood"` (Hunter: first blood), `"hunter-last-survivor"`
            (Hunter: last survivor), `"teams"` (Teams), `"hydra"` (Hydra), `"open-team"`
            (Open Team), `"closed-team"` (Closed Team), `"two-headed-giant"` (Two-Headed
            Giant). Default: "duel".'
        table_size:
          type: integer
          description: 'Players at a table. Some tables may have fewer. From 3 to
            8. Default: 4.'
        team_size:
          type: integer
          description: 'Players in a team. From 2 to 4. Default: 2.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: "swiss".

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: false.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: false.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            50.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: 90.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: 3.'
        no_draws:
          type: boolean
          description: 'No draws: where nobody wins, all lose. Some games'' scoring
            has none anyway. Default: false.'
        achievements:
          type: string
          description: 'Achievements. Extra points that players earn at their table.
            One a line, as in “First blood: 2”. Empty: none. Default: "".'
        scorepad:
          type: string
          description: 'Scorepad for games on paper. One of `"auto"` (The game''s
            own), `"none"` (None), `"epic"` (Epic), `"mood-swings"` (Mood Swings),
            `"destiny"` (Star Wars: Destiny), `"guardians"` (Guardians Total Combat),
            `"magic"` (Magic), `"lorcana"` (Lorcana), `"swu"` (Star Wars: Unlimited),
            `"flesh-and-blood"` (Flesh and Blood), `"yugioh"` (Yu-Gi-Oh!). Default:
            "auto".'
        fair_seating:
          type: boolean
          description: 'Share out the first turn fairly, not at random. Default: true.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: null.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
      required:
      - name
      - starts_at
    SettleRequest:
      type: object
      properties:
        erase:
          type: array
          items:
            type: string
            minLength: 1
          description: The keys of the texts to change.
      required:
      - erase
    SharedDeck:
      type: object
      properties:
        name:
          type: string
        format:
          type: string
        card_set_name:
          type: string
        verdict:
          allOf:
          - $ref: '#/components/schemas/Verdict'
          readOnly: true
      required:
      - card_set_name
      - format
      - name
      - verdict
    Shift:
      type: object
      properties:
        before:
          $ref: '#/components/schemas/Standing'
        after:
          $ref: '#/components/schemas/Standing'
      required:
      - after
      - before
    ShownRequest:
      type: object
      properties:
        matches:
          type: array
          items:
            type: integer
          description: The ids of all the round's matches, to be refused if its pairings
            have changed.
          maxItems: 2048
    Shuffle:
      type: object
      properties:
        version:
          type: integer
        seed_hash:
          type: string
          description: SHA-256 of the seed.
        seed:
          type: string
          nullable: true
          description: Null, and the lists empty, until play is over.
        cards:
          type: array
          items:
            type: object
            additionalProperties: {}
        deals:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - cards
      - deals
      - seed
      - seed_hash
      - version
    Side:
      type: object
      properties:
        entry:
          type: integer
        name:
          type: string
        games_won:
          type: integer
        place:
          type: integer
          nullable: true
        achievements:
          type: array
          items:
            type: integer
          description: Positions in the event's `achievements`, from 0.
      required:
      - achievements
      - entry
      - games_won
      - name
      - place
    SignUpSheet:
      type: object
      properties:
        publisher_id_label:
          type: string
        asks_publisher_id:
          $ref: '#/components/schemas/AsksEnum'
        asks_birth_year:
          $ref: '#/components/schemas/AsksEnum'
        divisions:
          type: array
          items:
            $ref: '#/components/schemas/OfferedDivision'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
      required:
      - asks_birth_year
      - asks_publisher_id
      - divisions
      - publisher_id_label
      - questions
    SitDownRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        deck:
          type: string
          format: uuid
          description: 'One of your saved decks. Default: a ready-made one.'
      required:
      - name
    Situation:
      type: object
      properties:
        entry:
          $ref: '#/components/schemas/Entry'
        player:
          type: integer
        team_code:
          type: string
          description: For teammates to `join/` with.
        phase:
          $ref: '#/components/schemas/PlayerPhase'
        room:
          type: string
          format: uuid
          nullable: true
          description: Of the player's latest draft.
        seat:
          type: integer
          nullable: true
        match:
          allOf:
          - $ref: '#/components/schemas/Match'
          nullable: true
        why:
          type: string
          nullable: true
          description: Why this opponent, or the bye.
        waiting_place:
          type: integer
          nullable: true
          readOnly: true
          description: On the waiting list, from 1.
      required:
      - entry
      - match
      - phase
      - player
      - room
      - seat
      - team_code
      - waiting_place
      - why
    Size:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        least:
          type: integer
        most:
          type: integer
        value:
          type: integer
      required:
      - label
      - least
      - most
      - name
      - value
    SplitByEnum:
      enum:
      - record
      - rank
      type: string
      description: |-
        * `record` - Record
        * `rank` - Rank
    StaffMember:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        email:
          type: string
          format: email
        role:
          $ref: '#/components/schemas/RoleEnum'
      required:
      - email
      - id
      - name
      - role
    Stage:
      type: object
      properties:
        number:
          type: integer
        first_round:
          type: integer
          nullable: true
          description: Null until it begins.
        rounds_planned:
          type: integer
          nullable: true
        settings:
          allOf:
          - $ref: '#/components/schemas/StageSettings'
          readOnly: true
      required:
      - first_round
      - number
      - rounds_planned
      - settings
    StageSettings:
      type: object
      properties:
        format:
          type: string
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: as
            in the stage before.'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            as in the stage before.'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: as in the stage before.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: as in the stage
            before.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: as in the stage before.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            as in the stage before.'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: as in the stage before.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: a bracket, or a final table where all play for themselves.

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        cut:
          type: integer
          nullable: true
          description: 'Cut to the top. Empty: the usual for a bracket or a final
            table, else everyone. From 2 to 2048. Null: automatic. Default: null.'
        keeps_points:
          type: boolean
          description: 'Points carry over from the stages before. Default: true.'
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: as in the stage
            before.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: as
            in the stage before.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            as in the stage before.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: as in the stage before.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: as in the stage before.'
        not_before:
          type: string
          format: date-time
          nullable: true
          description: 'Not before. Leave it empty to follow on from the stage before.
            Default: null. Without an offset, it is in the store''s time zone.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: as in the stage before.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
    StageSettingsRequest:
      type: object
      properties:
        format:
          type: string
          minLength: 1
          description: 'From `formats/` or `deck-formats/`, or `unlisted`. Default:
            pool, and in later stages `same`.'
        sizes:
          type: object
          additionalProperties:
            type: integer
          description: Any of the format's `sizes`, by name.
        free_cards:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Default: those of the cards'' game, such as basic lands.'
        card_set:
          type: integer
          description: 'Default: the starter set.'
        collation:
          type: string
          description: 'Packs. Balanced packs have even colours and no duplicates.
            One of `null` (As usual for the format), `"shuffled"` (Plain shuffle),
            `"balanced"` (Balanced), `"slots"` (Balanced, with slots). Default: as
            in the stage before.'
        slots:
          type: string
          description: 'Slots. One on each line, such as “1 rare or mythic (1 in 8)”,
            “2 tags: removal” and “rest anything”. Empty: the card set''s own. Default:
            as in the stage before.'
        boxes:
          type: integer
          nullable: true
          description: 'Copies of the set. How many you own. From 1 to 999. Null:
            automatic. Default: as in the stage before.'
        pick_seconds:
          type: integer
          nullable: true
          description: 'Pick timer. For a full pack. From an hour on, for every pick.
            In seconds. From 1 to 604800. Null: no timer. Default: as in the stage
            before.'
        build_minutes:
          type: integer
          nullable: true
          description: 'Deck clock. Time to build. It is never shorter than a pick
            timer of an hour or more. In minutes. From 1 to 10080. Null: no clock.
            Default: as in the stage before.'
        quiet_hours:
          type: string
          description: 'Quiet hours. The pick timer and the deck clock stop every
            day. Players can still pick. Such as `22:00-08:00`. Empty: none. Default:
            as in the stage before.'
        quiet_zone:
          type: string
          description: 'Time zone of the quiet hours. Such as `Europe/London`. Empty:
            the store''s. Default: as in the stage before.'
        structure:
          allOf:
          - $ref: '#/components/schemas/StructureEnum'
          description: |-
            Structure. Default: a bracket, or a final table where all play for themselves.

            * `swiss` - Swiss
            * `round_robin` - Round robin
            * `single_elimination` - Single elimination
            * `double_elimination` - Double elimination
            * `final_table` - Final table
        cut:
          type: integer
          nullable: true
          description: 'Cut to the top. Empty: the usual for a bracket or a final
            table, else everyone. From 2 to 2048. Null: automatic. Default: null.'
        keeps_points:
          type: boolean
          description: 'Points carry over from the stages before. Default: true.'
        on_paper:
          type: boolean
          description: 'Draft with real cards, not on phones. Default: as in the stage
            before.'
        plays_online:
          type: boolean
          description: 'Play the matches online, refereed by Drafthall. Default: as
            in the stage before.'
        rounds:
          type: integer
          nullable: true
          description: 'Rounds. By attendance. From 1 to 30. Null: automatic. Default:
            null.'
        paper_minutes:
          type: integer
          nullable: true
          description: 'Draft clock. Minutes to draft and build. From 1 to 1440. Null:
            no clock. Default: 45.'
        round_minutes:
          type: integer
          nullable: true
          description: 'Round clock. Minutes. From 1 to 1440. Null: no clock. Default:
            as in the stage before.'
        move_seconds:
          type: integer
          nullable: true
          description: 'Move timer. Seconds for a decision. From 5 to 604800. Null:
            no timer. Default: as in the stage before.'
        best_of:
          type: integer
          description: 'Matches. One of `1` (Best of 1), `3` (Best of 3), `5` (Best
            of 5), `2` (Two games). Default: as in the stage before.'
        not_before:
          type: string
          format: date-time
          nullable: true
          description: 'Not before. Leave it empty to follow on from the stage before.
            Default: null. Without an offset, it is in the store''s time zone.'
        round_days:
          type: integer
          nullable: true
          description: 'League rounds. Days, in place of the clock. From 1 to 90.
            Null: no league. Default: as in the stage before.'
        late_policy:
          allOf:
          - $ref: '#/components/schemas/LatePolicyEnum'
          description: |-
            If a result is still missing after time. Default: "wait".

            * `wait` - Wait for the staff
            * `draw` - Count it as a draw
            * `double_loss` - Both players lose
        grace_minutes:
          type: integer
          description: 'Time to report. Minutes after time is up. From 0 to 10080.
            Default: 10.'
        break_after:
          type: integer
          nullable: true
          description: 'Break after round. From 1 to 99. Null: no break. Default:
            null.'
        break_minutes:
          type: integer
          description: 'Break. Minutes. From 1 to 10080. Default: 30.'
        fill_with_bots:
          type: boolean
          description: 'Fill empty draft seats with bots, as far as the cards go.
            Default: true.'
        play_in_pods:
          type: boolean
          nullable: true
          description: 'Opponents. One of `null` (Own pod after a draft, else anyone),
            `true` (Only from their own pod), `false` (From any pod). Default: null.'
        last_round_by_rank:
          type: boolean
          description: 'Pair the last round by rank. Default: false.'
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: In the division, with any cut and bracket.
        division:
          type: string
          description: Its name. Empty if the event has none.
        points_rank:
          type: integer
          description: By points and tiebreaks alone.
        reached:
          type: string
          description: How far in a bracket. Empty for those who were in none.
        entry:
          $ref: '#/components/schemas/Entry'
        deck_name:
          type: string
          description: Empty until the lists are open.
        points:
          type: integer
        achievement_points:
          type: integer
          description: Included in `points`.
        wins:
          type: integer
        losses:
          type: integer
        draws:
          type: integer
        tiebreaks:
          type: object
          additionalProperties:
            type: number
            format: double
      required:
      - achievement_points
      - deck_name
      - division
      - draws
      - entry
      - losses
      - points
      - points_rank
      - rank
      - reached
      - tiebreaks
      - wins
    StartRequest:
      type: object
      properties:
        leave_out:
          type: array
          items:
            type: integer
          description: Entries to leave out if their list is not legal. Any other
            such list must be accepted first.
    Statistics:
      type: object
      properties:
        subject:
          $ref: '#/components/schemas/Subject'
        overall:
          $ref: '#/components/schemas/DeckFigures'
        factions:
          type: array
          items:
            $ref: '#/components/schemas/DeckFigures'
          description: Or by commander, leader or the like, where decks have one.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardFigures'
      required:
      - cards
      - factions
      - overall
      - subject
    StepEnum:
      enum:
      - idle
      - waiting
      - downloading
      - reading
      type: string
      description: |-
        * `idle` - Idle
        * `waiting` - Waiting to start
        * `downloading` - Downloading
        * `reading` - Reading the cards
    StopRequest:
      type: object
      properties:
        cancel_empty:
          type: boolean
          description: Cancel the coming weeks that have no players.
    Store:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
        name:
          type: string
        time_zone:
          type: string
        games:
          type: array
          items:
            type: string
          description: The ids of the games that it runs.
      required:
      - name
      - slug
      - time_zone
    StorePlayer:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        has_account:
          type: boolean
          readOnly: true
        is_erased:
          type: boolean
      required:
      - has_account
      - id
      - is_erased
      - name
    StructureEnum:
      enum:
      - swiss
      - round_robin
      - single_elimination
      - double_elimination
      - final_table
      type: string
      description: |-
        * `swiss` - Swiss
        * `round_robin` - Round robin
        * `single_elimination` - Single elimination
        * `double_elimination` - Double elimination
        * `final_table` - Final table
    Subject:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        is_constructed:
          type: boolean
          description: A constructed format. Otherwise a card set or cube.
        events:
          type: integer
      required:
      - events
      - id
      - is_constructed
      - name
    SubmittedByEnum:
      enum:
      - player
      - clock
      - bot
      - rule
      type: string
      description: |-
        * `player` - Player
        * `clock` - Clock
        * `bot` - Bot
        * `rule` - Rule
    TableClock:
      type: object
      properties:
        table:
          type: integer
        ends_at:
          type: string
          format: date-time
      required:
      - ends_at
      - table
    TableEnum:
      enum:
      - duel
      - free-for-all
      - hunter-first-blood
      - hunter-last-survivor
      - teams
      - hydra
      type: string
      description: |-
        * `duel` - duel
        * `free-for-all` - free-for-all
        * `hunter-first-blood` - hunter-first-blood
        * `hunter-last-survivor` - hunter-last-survivor
        * `teams` - teams
        * `hydra` - hydra
    Tally:
      type: object
      properties:
        places:
          type: array
          items:
            type: integer
          description: By seat. Several teams at 1 is a draw.
        wins:
          type: array
          items:
            type: integer
          description: Games won, by seat.
        draws:
          type: integer
        is_decided:
          type: boolean
      required:
      - draws
      - is_decided
      - places
      - wins
    ThisRoundEnum:
      enum:
      - loss
      - bye
      - bye_holder
      - table
      type: string
      description: |-
        * `loss` - loss
        * `bye` - bye
        * `bye_holder` - bye_holder
        * `table` - table
    ThisRoundRequest:
      type: object
      properties:
        this_round:
          allOf:
          - $ref: '#/components/schemas/ThisRoundEnum'
          default: loss
          description: |-
            After the start.

            * `loss` - loss
            * `bye` - bye
            * `bye_holder` - bye_holder
            * `table` - table
    Tie:
      type: object
      properties:
        slot:
          type: string
          description: 'In the second and later brackets it begins with 1:, 2: and
            so on.'
        half:
          type: string
          description: upper, lower or final, or third for an imported match for third
            place.
        wave:
          type: integer
          description: Ties of one wave are played in the same round.
        entries:
          type: array
          items:
            type: integer
            nullable: true
        winner:
          type: integer
          nullable: true
        is_walkover:
          type: boolean
      required:
      - entries
      - half
      - is_walkover
      - slot
      - wave
      - winner
    Token:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - name
    TvAddress:
      type: object
      properties:
        key:
          type: string
          readOnly: true
        url:
          type: string
          readOnly: true
      required:
      - key
      - url
    UnitEnum:
      enum:
      - packs
      - cents
      type: string
      description: |-
        * `packs` - Packs
        * `cents` - Money
    Unknown:
      type: object
      properties:
        line:
          type: integer
        written:
          type: string
        suggestions:
          type: array
          items:
            type: string
      required:
      - line
      - suggestions
      - written
    UnpairRequest:
      type: object
      properties:
        matches:
          type: array
          items:
            type: integer
          description: The ids of all the round's matches, to be refused if its pairings
            have changed.
          maxItems: 2048
        discard_results:
          type: boolean
          description: Needed if any result is in.
        results:
          type: integer
          nullable: true
          description: How many you mean to discard, to be refused if the round has
            another number.
    Unplayable:
      type: object
      properties:
        name:
          type: string
        text:
          type: string
      required:
      - name
      - text
    Verdict:
      type: object
      properties:
        legal:
          type: boolean
        needs_staff:
          type: boolean
          description: Nothing is surely wrong.
        names_checked:
          type: boolean
          description: False with no catalogue.
        deck_name:
          type: string
          description: After its commander, leader or colours.
        size:
          type: integer
          description: The main deck, without cards set apart.
        sideboard_size:
          type: integer
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
        advice:
          type: array
          items:
            type: string
        gauges:
          type: array
          items:
            $ref: '#/components/schemas/Gauge'
        notes:
          type: array
          items:
            type: string
          description: How the list was read.
        unknown:
          type: array
          items:
            $ref: '#/components/schemas/Unknown'
        main:
          type: array
          items:
            type: string
          description: A name for each copy.
        sideboard:
          type: array
          items:
            type: string
        zones:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          readOnly: true
          description: The same names, by the id of their zone.
      required:
      - advice
      - deck_name
      - gauges
      - legal
      - main
      - names_checked
      - needs_staff
      - notes
      - problems
      - sideboard
      - sideboard_size
      - size
      - unknown
      - zones
    Visit:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        entry:
          type: integer
        teammates:
          type: array
          items:
            type: string
        record:
          $ref: '#/components/schemas/MatchRecord'
        place:
          type: integer
          nullable: true
          description: In the final standings.
        division:
          type: string
          description: The name of the one that the place is in, if the event had
            divisions.
        decks:
          type: array
          items:
            $ref: '#/components/schemas/PlayedDeck'
      required:
      - code
      - decks
      - division
      - entry
      - name
      - place
      - record
      - starts_at
      - teammates
    WantedRequest:
      type: object
      properties:
        cards:
          type: array
          items:
            type: integer
          description: Card ids, the best first, or none.
        count:
          type: integer
          maximum: 1000000000
          minimum: 0
          description: The seat's `move_count`. A late mark is then ignored.
        asks_first:
          type: boolean
          description: Has a queue wait when its first card has gone.
      required:
      - cards
    WeeklyUpdatesRequest:
      type: object
      properties:
        updates_weekly:
          type: boolean
      required:
      - updates_weekly
    WhichPlayerRequest:
      type: object
      properties:
        player:
          type: integer
          nullable: true
          description: 'Which of a team. Default: your own, or the first.'
    Wording:
      type: object
      properties:
        key:
          type: string
        kind:
          type: string
          description: What the text is, in words.
        text:
          type: string
        event:
          type: string
          nullable: true
      required:
      - event
      - key
      - kind
      - text
    Working:
      type: object
      properties:
        label:
          type: string
        terms:
          type: array
          items:
            type: array
            items: {}
          description: Each an opponent's id and their figure.
        total:
          type: string
      required:
      - label
      - terms
      - total
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
    token:
      type: http
      scheme: bearer
