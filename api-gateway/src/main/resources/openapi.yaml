openapi: 3.1.0
info:
  title: Vicinity
  version: 0.3.0
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    Find and review local businesses.

    - Reads need no sign-in. Writes take `Authorization: Bearer <token>`; get one from `POST /v1/sessions` or `./vicinity token user`.
    - Bodies other than photos are JSON of at most 256 KB. Ids are opaque strings, times are ISO 8601, and lengths count code points.
    - An error is an RFC 9457 problem whose `detail` names the cause. An unknown parameter or field is a 400.
    - An id keeps working after a merge: a read gets a 301, and a write lands on the survivor.
    - A 429 carries `Retry-After`, and changed nothing.
    - A 503 carries `Retry-After`. The write may or may not have landed: repeat it under the same `Idempotency-Key`.
    - Anonymous reads carry an `ETag` and may be shared for 5 seconds.
    - A write is traced, and its answer names the trace in `Trace-Id`. A `traceparent` header makes any request part of your trace.
    - Searches, completions and business pages say in `Cache-Status` (RFC 9211) which cache answered them.
servers:
  - url: /
tags:
  - name: Search
  - name: Businesses
  - name: Reviews
  - name: Photos
  - name: Owners
  - name: Insights
  - name: Feed
  - name: Accounts
  - name: Moderators and admins

paths:
  /v1/search:
    get:
      tags: [Search]
      operationId: search
      summary: Find places near a point or in a box
      description: |
        Give `lat` and `lng`, or `bbox`, or `location`. Without `radius_m` the first page widens through 1, 3, 10, 30 and 100 km until it has 20 matches.
        Following `next_cursor` reaches every match that did not change meanwhile, once.
      parameters:
        - {name: lat, in: query, schema: {type: number, minimum: -90, maximum: 90}, example: 37.77}
        - {name: lng, in: query, schema: {type: number, minimum: -180, maximum: 180}, example: -122.42}
        - {name: radius_m, in: query, description: A hard limit., schema: {type: number, exclusiveMinimum: 0, maximum: 100000}}
        - $ref: "#/components/parameters/searchBbox"
        - name: location
          in: query
          description: A town, neighbourhood, street, postcode or landmark, in place of a point or a box. With `radius_m`, a circle around its centre.
          schema: {type: string, maxLength: 255}
        - $ref: "#/components/parameters/searchQ"
        - {name: Accept-Language, in: header, description: The languages that `q` is read in first., schema: {type: string}}
        - $ref: "#/components/parameters/searchCategory"
        - $ref: "#/components/parameters/searchMinRating"
        - $ref: "#/components/parameters/searchPrice"
        - $ref: "#/components/parameters/searchOpenNow"
        - $ref: "#/components/parameters/searchOpenAt"
        - $ref: "#/components/parameters/searchAttributes"
        - {name: Vicinity-Unseen, in: header, description: "`true` keeps a search that no person made out of all figures.", schema: {type: boolean}}
        - {name: total, in: query, description: Adds `total`., schema: {type: boolean}}
        - {name: facets, in: query, description: Adds the number of matches in each category., schema: {type: string, enum: [category]}}
        - name: sort
          in: query
          description: In a box more than 200 km across, `relevance` puts the most reviewed first.
          schema: {type: string, enum: [relevance, distance, rating], default: relevance}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {description: One page., content: {application/json: {schema: {$ref: "#/components/schemas/SearchPage"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/search/clusters:
    get:
      tags: [Search]
      operationId: clusterPlaces
      summary: The matches in a box, grouped for a map
      description: "`bbox` is required. A cluster is a square of 64 pixels, or larger where that would make more than 1,000."
      parameters:
        - {name: zoom, in: query, required: true, description: The map's zoom level., schema: {type: number, minimum: 0, maximum: 24}}
        - $ref: "#/components/parameters/searchBbox"
        - $ref: "#/components/parameters/searchQ"
        - name: reading
          in: query
          description: "The `reading` of a search with the same `q`, so that the map agrees with that list. Without it, `q` is read for this box, and gives way if the box has no match."
          schema: {type: string}
        - {name: Accept-Language, in: header, description: "The languages that `q` is read in first, without `reading`.", schema: {type: string}}
        - $ref: "#/components/parameters/searchCategory"
        - $ref: "#/components/parameters/searchMinRating"
        - $ref: "#/components/parameters/searchPrice"
        - $ref: "#/components/parameters/searchOpenNow"
        - $ref: "#/components/parameters/searchOpenAt"
        - $ref: "#/components/parameters/searchAttributes"
      responses:
        "200":
          description: The clusters. Their counts add up to the total of the same search.
          content:
            application/json:
              schema:
                type: object
                properties:
                  clusters:
                    type: array
                    items:
                      type: object
                      properties:
                        lat: {type: number}
                        lng: {type: number}
                        count: {type: integer}
                        business_id: {type: string, description: Only where the count is 1.}
                        name: {type: string, description: Only where the count is 1.}
                  counts_are_exact: {type: boolean, description: As `total_is_exact` in a search.}
                  did_you_mean: {type: [string, "null"], description: As in a search.}
                  interpretation: {$ref: "#/components/schemas/Interpretation"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/search/top:
    get:
      tags: [Search]
      operationId: listTopSearches
      summary: What people nearby have searched for in the last 7 days
      description: A term is listed once it has found something for at least 5 different visitors in a district of about 10 km.
      parameters:
        - {name: lat, in: query, required: true, schema: {type: number, minimum: -90, maximum: 90}, example: 37.77}
        - {name: lng, in: query, required: true, schema: {type: number, minimum: -180, maximum: 180}, example: -122.42}
        - {name: limit, in: query, description: The list has at most 50., schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
      responses:
        "200":
          description: The terms, most searched first.
          content:
            application/json:
              schema:
                type: object
                required: [searches]
                properties:
                  searches:
                    type: array
                    items:
                      type: object
                      required: [term, count]
                      properties: {term: {type: string}, count: {type: integer}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/autocomplete:
    get:
      tags: [Search]
      operationId: autocomplete
      summary: Places, categories, towns and words for a text that is being typed
      description: With `lat` and `lng`, places are within 100 km, and the near and good come first. A blank `q` gets empty lists.
      parameters:
        - {name: q, in: query, schema: {type: string, maxLength: 255}, example: ram}
        - {name: lat, in: query, schema: {type: number, minimum: -90, maximum: 90}}
        - {name: lng, in: query, schema: {type: number, minimum: -180, maximum: 180}}
        - {name: limit, in: query, description: For each list. All but `businesses` have at most 5., schema: {type: integer, minimum: 1, maximum: 100, default: 8}}
      responses:
        "200":
          description: The suggestions.
          content:
            application/json:
              schema:
                type: object
                properties:
                  businesses:
                    type: array
                    items:
                      type: object
                      properties:
                        business_id: {type: string}
                        name: {type: string}
                        lat: {type: number}
                        lng: {type: number}
                        distance_m: {type: [number, "null"], description: Null without a point.}
                        categories: {type: array, items: {type: string}}
                        address: {$ref: "#/components/schemas/Address"}
                        rating: {type: [number, "null"]}
                        review_count: {type: integer}
                  categories: {type: array, items: {type: object, properties: {id: {type: string}, label: {type: string}}}}
                  localities: {$ref: "#/components/schemas/Localities"}
                  locations: {$ref: "#/components/schemas/Locations"}
                  terms: {type: array, items: {type: string}, description: The text with its last word finished.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/locations:
    get:
      tags: [Search]
      operationId: listLocations
      summary: Towns, neighbourhoods, streets, postcodes and landmarks
      parameters:
        - {name: q, in: query, description: "The start of a name, perhaps followed by a comma and its town. Without it, the largest towns.", schema: {type: string, maxLength: 255}}
        - {name: lat, in: query, description: Locations near this point come first., schema: {type: number, minimum: -90, maximum: 90}}
        - {name: lng, in: query, schema: {type: number, minimum: -180, maximum: 180}}
        - {name: limit, in: query, description: At most 40 are listed., schema: {type: integer, minimum: 1, maximum: 100, default: 10}}
      responses:
        "200":
          description: The likeliest first.
          content: {application/json: {schema: {type: object, properties: {locations: {$ref: "#/components/schemas/Locations"}}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/localities:
    get:
      tags: [Search]
      operationId: listLocalities
      summary: Towns that have businesses, largest first
      parameters:
        - {name: q, in: query, description: "The start of a town's name, perhaps followed by its region or country.", schema: {type: string, maxLength: 255}}
      responses:
        "200":
          description: At most 10 towns.
          content: {application/json: {schema: {type: object, properties: {localities: {$ref: "#/components/schemas/Localities"}}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/attributes:
    get:
      tags: [Search]
      operationId: listAttributes
      summary: What a place can be known to offer, or known not to
      responses:
        "200":
          description: Every attribute, in the order in which a place lists them.
          content:
            application/json:
              schema:
                type: object
                properties:
                  attributes:
                    type: array
                    items:
                      type: object
                      properties: {id: {type: string}, label: {type: string}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/categories:
    get:
      tags: [Search]
      operationId: listCategories
      summary: The category tree, each parent before its children
      responses:
        "200":
          description: Every category.
          content:
            application/json:
              schema:
                type: object
                properties:
                  categories:
                    type: array
                    items:
                      type: object
                      properties: {id: {type: string}, label: {type: string}, parent: {type: [string, "null"]}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/ping:
    get:
      tags: [Businesses]
      operationId: ping
      summary: An empty answer, by the same way as a business's page
      responses:
        "200": {description: The gateway and the service answer., content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses:
    get:
      tags: [Businesses]
      operationId: findBusinesses
      summary: Find a business by the id that its source gave it
      parameters:
        - {name: source_id, in: query, required: true, schema: {type: string}, example: "osm:node/123"}
      responses:
        "200":
          description: One business or none.
          content:
            application/json:
              schema:
                type: object
                properties: {businesses: {type: array, items: {$ref: "#/components/schemas/Business"}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Businesses]
      operationId: createBusiness
      summary: Add a business
      description: A moderator's is listed at once. Anyone else's waits for one, as `pending_moderation`.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Listing", required: [name, lat, lng, categories]}
            example: {name: Fog City Noodles, lat: 37.77, lng: -122.42, categories: [ramen], opening_hours: "Mo-Sa 11:00-22:00"}
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: {type: string}
                  status: {type: string}
                  duplicates: {$ref: "#/components/schemas/Candidates"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/ids:
    get:
      tags: [Businesses]
      operationId: listBusinessIds
      summary: The id of every listed business, for a sitemap
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 10000, default: 10000}}
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties: {ids: {type: array, items: {type: string}}, next_cursor: {type: [string, "null"]}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/duplicates:
    get:
      tags: [Businesses]
      operationId: findDuplicates
      summary: Whether a place that you are about to add is listed already
      security: [{bearer: []}]
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}}
        - {name: lat, in: query, required: true, schema: {type: number}}
        - {name: lng, in: query, required: true, schema: {type: number}}
        - {name: street, in: query, schema: {type: string}}
        - {name: phone, in: query, schema: {type: string}}
        - {name: website, in: query, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Candidates"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Businesses]
      operationId: getBusiness
      summary: A business's page
      parameters:
        - {name: at, in: query, description: Judges the hours at this instant instead of now., schema: {type: string, format: date-time}}
      responses:
        "200": {$ref: "#/components/responses/Business"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Businesses]
      operationId: editBusiness
      summary: Edit a business, or suggest a fix
      description: |
        A field that is left out stays as it is, and null clears one. Later imports leave what was changed alone.
        The edit holds only what differs, down to one address line, one day's hours, one attribute, one category and one language's name.
        A moderator's edit takes effect at once, and so do an owner's hours, price and temporary closure. All else waits for a moderator.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Listing"
                - type: object
                  properties:
                    based_on: {type: [object, "null"], description: "The same fields as you last read them. What others have changed since is then kept."}
            example: {price: 2}
      responses:
        "202":
          description: From anyone but a moderator.
          content:
            application/json:
              schema:
                type: object
                properties:
                  edit_id: {type: string}
                  status: {$ref: "#/components/schemas/Ruling"}
                  applied: {type: array, items: {type: string}, description: The fields that took effect at once.}
        "200": {$ref: "#/components/responses/Business"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/reviews:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: listReviews
      summary: A business's reviews
      description: With `sort=useful`, every page goes by the votes as they were at the first. Reviews by people whom you have blocked are left out.
      security: [{}, {bearer: []}]
      parameters:
        - {name: sort, in: query, schema: {type: string, enum: [newest, useful], default: newest}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {$ref: "#/components/responses/Reviews"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/reviews/me:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: getMyReview
      summary: Your review of this business
      security: [{bearer: []}]
      responses:
        "200": {$ref: "#/components/responses/Review"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      tags: [Reviews]
      operationId: putMyReview
      summary: Write your review, or replace it
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stars, text]
              properties:
                stars: {type: integer, minimum: 1, maximum: 5}
                text: {type: string, maxLength: 5000, description: Kept exactly as written. May be empty.}
                photo_ids: {type: array, maxItems: 10, items: {type: string}, description: "Left out, the review keeps the photos that it has."}
                expected_updated_at: {type: string, description: "The `updated_at` of your review as you read it, or `none` if you had none. If it has changed since, the answer is a 409."}
            example: {stars: 5, text: "Good 🍜 soup"}
      responses:
        "200":
          description: Stored, as `published` or `pending_moderation`. It is screened a moment later.
          content:
            application/json:
              schema:
                type: object
                properties: {review_id: {type: string}, version: {type: integer}, status: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Reviews]
      operationId: deleteMyReview
      summary: Delete your review
      description: Moderators can still read its history.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
        - {name: expected_updated_at, in: query, schema: {type: string}, description: "Its `updated_at` as you read it. If it has changed since, the answer is a 409."}
      responses:
        "204": {description: Deleted.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: getReview
      summary: One published review, or a held or hidden one of your own
      security: [{}, {bearer: []}]
      responses:
        "200": {$ref: "#/components/responses/Review"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/reviews:
    get:
      tags: [Reviews]
      operationId: listMyReviews
      summary: "Your reviews, newest first, held and hidden ones too"
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {$ref: "#/components/responses/Reviews"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/users/{id}/reviews:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: listUserReviews
      summary: Someone's published reviews, newest first
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200": {$ref: "#/components/responses/Reviews"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/accounts:
    post:
      tags: [Accounts]
      operationId: signUp
      summary: Sign up
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, password, name]
              properties:
                email: {type: string, format: email}
                password: {type: string, minLength: 8, maxLength: 1024}
                name: {type: string, maxLength: 80, description: Shown on reviews.}
      responses:
        "201": {description: Created., content: {application/json: {schema: {type: object, properties: {id: {type: string}}}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions:
    post:
      tags: [Accounts]
      operationId: signIn
      summary: Sign in
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [email, password], properties: {email: {type: string}, password: {type: string}}}
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/refresh:
    post:
      tags: [Accounts]
      operationId: refresh
      summary: Trade a refresh token for new tokens
      description: |
        A refresh token works once, and lapses after 30 days unused. It may be repeated for a minute, in case the answer was lost.
        Using it again later ends the session, since it must have been copied.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [refresh_token], properties: {refresh_token: {type: string}}}}}
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/sessions/current:
    delete:
      tags: [Accounts]
      operationId: signOut
      summary: Sign out
      description: The refresh token stops working, and the access token can no longer write or read the account.
      security: [{bearer: []}]
      responses:
        "204": {description: Ended.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me:
    get:
      tags: [Accounts]
      operationId: getMe
      summary: Your account
      security: [{bearer: []}]
      responses:
        "200": {$ref: "#/components/responses/Account"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Accounts]
      operationId: changeMe
      summary: Change your name or password
      description: A new name reaches your reviews within seconds. A new password signs out your other sessions.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string, maxLength: 80}
                password: {type: string, minLength: 8, maxLength: 1024}
                current_password: {type: string, description: Needed with `password`.}
      responses:
        "200": {$ref: "#/components/responses/Account"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Accounts]
      operationId: eraseMe
      summary: Erase your account and all that you wrote
      description: |
        It starts at once and cannot be undone.
      security: [{bearer: []}]
      responses:
        "202": {description: "The account is gone, and the rest follows within seconds."}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/users/{id}/roles:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      tags: [Moderators and admins]
      operationId: assignRoles
      summary: Set someone's roles (admins)
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [roles], properties: {roles: {$ref: "#/components/schemas/Roles"}}}}}
      responses:
        "200": {$ref: "#/components/responses/Account"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/reviews/{id}/history:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Moderators and admins]
      operationId: getReviewHistory
      summary: Every version of a review, oldest first
      description: A page has the latest 100 versions, and `next_cursor` leads to the 100 before them.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: The review as it is now, and how it came to be.
          content:
            application/json:
              schema:
                type: object
                properties:
                  review: {$ref: "#/components/schemas/Review"}
                  decisions: {type: array, items: {$ref: "#/components/schemas/Decision"}}
                  next_cursor: {type: [string, "null"]}
                  versions:
                    type: array
                    items:
                      type: object
                      properties:
                        version: {type: integer}
                        stars: {type: integer}
                        text: {type: string}
                        status: {type: string}
                        changed_by: {type: [string, "null"], description: Null for screening.}
                        changed_at: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/edits/me:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Owners]
      operationId: listMyEdits
      summary: "Your last 100 edits of this business, and what became of them"
      security: [{bearer: []}]
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                properties:
                  edits: {type: array, items: {type: object, properties: {id: {type: string}, business_id: {type: string}, status: {$ref: "#/components/schemas/Ruling"}, proposed: {type: object}, created_at: {type: string, format: date-time}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/claims:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Owners]
      operationId: claim
      summary: Claim to own a business
      description: |
        A moderator decides, also between you and a present owner. Claiming again while you wait replaces your evidence.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [evidence]
              properties:
                evidence: {type: string, maxLength: 2000, description: How a moderator can tell that it is yours.}
      responses:
        "202":
          description: Queued.
          content:
            application/json:
              schema:
                type: object
                properties:
                  claim_id: {type: string}
                  status: {$ref: "#/components/schemas/Ruling"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/actions:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Insights]
      operationId: recordAction
      summary: Note that a visitor viewed a place, called it, asked for directions or opened its website
      description: |
        Needs no sign-in. A 202 says that Kafka holds the action, and that it will be counted exactly once, for the business's
        present day. Without a key each request is an action of its own. An `Idempotency-Key` belongs to the `visit_id`.
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind, visit_id]
              properties:
                kind: {enum: [view, call, directions, website]}
                visit_id: {type: string, maxLength: 200, description: "A random text that is the same for one visitor's sitting, such as a UUID."}
                query: {type: [string, "null"], maxLength: 255, description: The search text that led to a view. Only a short hash of it is stored.}
      responses:
        "202":
          description: It will be counted.
          content:
            application/json:
              schema:
                type: object
                properties:
                  business_id: {type: string, description: "The business that it counts for: the survivor, if the id was merged."}
                  date: {type: string, format: date}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/insights:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Insights]
      operationId: getInsights
      summary: A business's figures, for its owner or an admin
      description: |
        Days are those of the business's time zone, and both ends are included: at most 731, and by default the last 30 with today.
        Figures are fresh within a minute, and include every place that was merged into this one.
      security: [{bearer: []}]
      parameters:
        - {name: from, in: query, description: By default 29 days before `to`., schema: {type: string, format: date}}
        - {name: to, in: query, description: By default today., schema: {type: string, format: date}}
        - {name: format, in: query, description: Overrides `Accept`., schema: {enum: [json, csv]}}
      responses:
        "200":
          description: The dashboard, or as CSV its days.
          content:
            application/json:
              schema:
                type: object
                properties:
                  business_id: {type: string}
                  timezone: {type: string}
                  from: {type: string, format: date}
                  to: {type: string, format: date}
                  days:
                    type: array
                    description: Every day of the range, the earliest first.
                    items:
                      type: object
                      properties:
                        date: {type: string, format: date}
                        views: {type: integer}
                        search_appearances: {type: integer}
                        calls: {type: integer}
                        directions: {type: integer}
                        website_clicks: {type: integer}
                        check_ins: {type: integer}
                        reviews: {type: integer}
                        rating: {type: [number, "null"], description: The average at the day's end.}
                  totals:
                    type: object
                    properties:
                      views: {type: integer}
                      search_appearances: {type: integer}
                      calls: {type: integer}
                      directions: {type: integer}
                      website_clicks: {type: integer}
                      check_ins: {type: integer}
                      reviews: {type: integer}
                      replied: {type: integer, description: How many of those reviews have a reply.}
                      reply_rate: {type: [number, "null"], description: From 0 to 1. Null with no reviews.}
                  searches:
                    type: array
                    description: The searches that led here.
                    items:
                      type: object
                      properties: {term: {type: string}, appearances: {type: integer}, views: {type: integer}}
                  standing:
                    type: [object, "null"]
                    description: Among nearby places of the same category.
                    properties:
                      category: {type: string}
                      radius_m: {type: integer}
                      places: {type: integer}
                      rated_places: {type: integer, description: Those of the places that have a rating.}
                      rank_by_rating: {type: [integer, "null"], description: Among the rated places. Null without a rating.}
                      rank_by_views: {type: [integer, "null"], description: Null without views or with fewer than 5 rivals.}
                      median_rating: {type: [number, "null"]}
                      median_views: {type: [integer, "null"], description: The mean of the middle two or three rivals. Null with fewer than 5.}
                  missed_demand:
                    type: array
                    description: Searches nearby that it would have matched had it been open, by hour of its week.
                    items:
                      type: object
                      properties:
                        weekday: {enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}
                        hour: {type: integer, minimum: 0, maximum: 23}
                        searches: {type: integer}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/businesses:
    get:
      tags: [Owners]
      operationId: listMyBusinesses
      summary: "The businesses that you own, and all your claims"
      security: [{bearer: []}]
      responses:
        "200":
          description: Both lists.
          content:
            application/json:
              schema:
                type: object
                properties:
                  businesses: {type: array, items: {$ref: "#/components/schemas/Business"}}
                  claims: {type: array, items: {type: object, properties: {id: {type: string}, business_id: {type: string}, user_id: {type: string}, status: {$ref: "#/components/schemas/Ruling"}, evidence: {type: string}, created_at: {type: string, format: date-time}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}/reply:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      tags: [Owners]
      operationId: putReply
      summary: "Answer a review of your business, or change the answer"
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, maxLength: 5000}
                expected_updated_at: {type: string, description: "The reply's `updated_at` as you read it, or `none`. If it has changed since, the answer is a 409."}
                expected_review_updated_at: {type: string, description: The same for the review that you are answering.}
      responses:
        "200":
          description: Stored.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status: {type: string}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Owners]
      operationId: deleteReply
      summary: Delete the answer
      security: [{bearer: []}]
      parameters:
        - {name: expected_updated_at, in: query, schema: {type: string}, description: "Its `updated_at` as you read it. If it has changed since, the answer is a 409."}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "204": {description: Deleted.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}/useful:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Reviews]
      operationId: vote
      summary: Call someone else's review useful
      description: |
        A repeat succeeds and does not count.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200":
          description: The count now.
          content:
            application/json:
              schema:
                type: object
                properties:
                  useful_count: {type: integer}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Reviews]
      operationId: takeVoteBack
      summary: Take your vote back
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200":
          description: The count now.
          content:
            application/json:
              schema:
                type: object
                properties:
                  useful_count: {type: integer}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}/report:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Reviews]
      operationId: reportReview
      summary: Report a review
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "204": {description: A moderator will look. Reports alone never hide anything.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}/reply/report:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Reviews]
      operationId: reportReply
      summary: Report a review's reply
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "204": {description: A moderator will look. Reports alone never hide anything.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/upload-url:
    post:
      tags: [Photos]
      operationId: signUpload
      summary: Get an address to upload a photo to
      description: |
        Within 5 minutes, PUT the file to `signed_put_url` with this very `Content-Type`. Then name `photo_id` in your review.
        The address is this site's own, or the object store's where that is public.
        JPEG, PNG or WebP, up to 20 MB and 64 megapixels, and 100 photos a day.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [business_id, content_type]
              properties:
                business_id: {type: string}
                content_type: {type: string, enum: [image/jpeg, image/png, image/webp]}
                content_length: {type: integer, description: "If given, the store takes no other size."}
      responses:
        "200":
          description: Signed.
          content:
            application/json:
              schema:
                type: object
                properties:
                  photo_id: {type: string}
                  signed_put_url: {type: string}
                  expires_in: {type: integer}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Photos]
      operationId: getPhoto
      summary: A photo's status and addresses
      description: |
        A photo is public while its review is. Until then only its uploader and moderators find it.
      security: [{}, {bearer: []}]
      responses:
        "200": {description: The photo., content: {application/json: {schema: {$ref: "#/components/schemas/Photo"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/{id}/upload:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      tags: [Photos]
      operationId: uploadPhoto
      summary: Where `signed_put_url` leads, unless the object store is public
      description: |
        It needs no bearer token, and a page on any site may call it. The file has 30 minutes to arrive, and needs a `Content-Length`.
        An address that was altered or has expired gets a 403, a file of over 40 MB a 413, and an account's eleventh upload at a time a 429.
      parameters:
        - {name: token, in: query, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {image/jpeg: {}, image/png: {}, image/webp: {}}
      responses:
        "200": {description: "Stored. The photo becomes `ready` or `rejected` a moment later."}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/{id}/{size}.jpg:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Photos]
      operationId: getImage
      summary: A photo in one size
      description: |
        The longer side has at most 320, 1,024 or 2,048 pixels.
      security: [{}, {bearer: []}]
      parameters:
        - {name: size, in: path, required: true, schema: {type: string, enum: [thumb, medium, large]}}
      responses:
        "200": {description: A JPEG without metadata., content: {image/jpeg: {}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/{id}/download:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Photos]
      operationId: downloadPhoto
      summary: "A photo that is not public, by the link in its uploader's export"
      parameters:
        - {name: token, in: query, required: true, description: It lasts 7 days., schema: {type: string}}
      responses:
        "200": {description: The largest size., content: {image/jpeg: {}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/photos/{id}/report:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Photos]
      operationId: reportPhoto
      summary: Report a photo
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "204": {description: A moderator will look. Reports alone never hide anything.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/photos:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Photos]
      operationId: listPhotos
      summary: "A business's gallery, newest first"
      description: Photos by people whom you have blocked are left out.
      security: [{}, {bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  photos: {type: array, items: {$ref: "#/components/schemas/Photo"}}
                  next_cursor: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Problem"}

  /v1/accounts/verification:
    post:
      tags: [Accounts]
      operationId: verify
      summary: Confirm your address with the token from the mail
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: {type: string}
      responses:
        "204": {description: Confirmed.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/verification:
    post:
      tags: [Accounts]
      operationId: resendVerification
      summary: Have that mail sent again
      security: [{bearer: []}]
      responses:
        "202": {description: "It is on its way, unless the address is confirmed already."}
        default: {$ref: "#/components/responses/Problem"}

  /v1/password-resets:
    post:
      tags: [Accounts]
      operationId: askForReset
      summary: Ask for a mail to reset a password
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: {type: string}
      responses:
        "202": {description: The same whether or not the address has an account.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/password-resets/confirm:
    post:
      tags: [Accounts]
      operationId: resetPassword
      summary: Set a new password with the token from that mail
      description: |
        The token works once, for an hour. Every session ends.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token, password]
              properties:
                token: {type: string}
                password: {type: string, minLength: 8, maxLength: 1024}
      responses:
        "204": {description: Changed.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/export:
    get:
      tags: [Accounts]
      operationId: exportMe
      summary: All that is stored about you
      description: It is sent as it is read. If that fails midway, the connection is broken.
      security: [{bearer: []}]
      parameters:
        - {name: format, in: query, description: "`zip` holds the document and every photo.", schema: {enum: [json, zip], default: json}}
      responses:
        "200":
          description: "`account`, and a list for each kind of thing."
          content: {application/json: {schema: {type: object}}, application/zip: {}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/erasure:
    post:
      tags: [Accounts]
      operationId: eraseMeWithPassword
      summary: "Erase your account, after a check of your password"
      description: As `DELETE /v1/me`. A wrong password is a 403, and counts as a wrong sign-in.
      security: [{bearer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {password: {type: string, description: Needed if the account has one.}}}
      responses:
        "202": {description: "The account is gone, and the rest follows within seconds."}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/notifications:
    get:
      tags: [Accounts]
      operationId: listNotifications
      summary: "What has happened to your writing and your businesses, newest first"
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  notifications: {type: array, items: {$ref: "#/components/schemas/Notification"}}
                  unread: {type: integer}
                  next_cursor: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/notifications/read:
    post:
      tags: [Accounts]
      operationId: markRead
      summary: Mark them all as read
      security: [{bearer: []}]
      responses:
        "204": {description: Marked.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/blocks:
    get:
      tags: [Accounts]
      operationId: listBlocks
      summary: The people that you have blocked
      security: [{bearer: []}]
      responses:
        "200":
          description: "At most 1,000."
          content:
            application/json:
              schema:
                type: object
                properties:
                  user_ids: {type: array, items: {type: string}}
                  users: {type: array, description: "The same people, by name.", items: {type: object, properties: {id: {type: string}, name: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/blocks/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      tags: [Accounts]
      operationId: block
      summary: Leave someone's reviews and replies out of the lists that you read
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "204": {description: Blocked. They are not told.}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Accounts]
      operationId: unblock
      summary: Unblock them
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "204": {description: Unblocked.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/decisions/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Accounts]
      operationId: getDecision
      summary: The statement of reasons for a decision about you
      security: [{bearer: []}]
      responses:
        "200": {description: The statement., content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/decisions/{id}/appeal:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Accounts]
      operationId: appeal
      summary: Ask a person to look again at a decision against you
      description: |
        A decision has one appeal, which its statement then shows. The same words sent again give the same answer, and other words a 409.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "202":
          description: Queued.
          content:
            application/json:
              schema:
                type: object
                properties:
                  appeal_id: {type: string}
                  status: {$ref: "#/components/schemas/Ruling"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/feed:
    get:
      tags: [Feed]
      summary: "A WebSocket of events about reviews or businesses, for integrators, admins and owners"
      description: |
        Send `{topic: "reviews" | "businesses", batch_size, subscriber}`. Receive `{batch_id, messages: [{topic, partition_id, offset, message}]}`,
        and answer `{ack: batch_id}` to get the next. The server keeps each subscriber's position, so a new connection resumes with no gap.
        A browser offers the protocols `vicinity.feed` and `bearer.<token>` in place of the header. docs/using/feed.md has the messages and close codes.
      security: [{bearer: []}]
      responses:
        "101": {description: The socket is open.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/feed/subscribers:
    get:
      tags: [Feed]
      operationId: listSubscribers
      summary: "Your subscribers, of which there are at most 100"
      security: [{bearer: []}]
      responses:
        "200":
          description: All of them, by name.
          content:
            application/json:
              schema:
                type: object
                properties:
                  subscribers:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        topic: {type: string, enum: [reviews, businesses]}
                        created_at: {type: string, format: date-time}
                        moved_at: {type: string, format: date-time, description: When its position last changed.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/feed/subscribers/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    delete:
      tags: [Feed]
      operationId: deleteSubscriber
      summary: "Forget a subscriber's positions, and close its sockets"
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "204": {description: "It is gone, or never was."}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/queue:
    get:
      tags: [Moderators and admins]
      operationId: listQueue
      summary: "What waits for a moderator, oldest first"
      security: [{bearer: []}]
      parameters:
        - {name: kind, in: query, description: "Any of review, reply, photo, edit, claim, business, duplicate, flood, closure and appeal, joined by commas.", schema: {type: string}}
        - {name: holding, in: query, description: "The id of an item or of its subject. If it waits, the answer is the page that has it.", schema: {type: string}}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/QueueItem"}}
                  cursor: {type: [string, "null"], description: The cursor of this page. The first has none.}
                  next_cursor: {type: [string, "null"]}
                  unreachable: {type: array, items: {type: string}, description: The databases whose part is missing.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/queue/{id}/decision:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Moderators and admins]
      operationId: decide
      summary: Decide an item
      description: |
        To approve is to side with the author: it publishes or keeps a review, applies an edit, upholds a claim or an appeal.
        Approving a duplicate merges it; the answer's `subject_id` is then the merge. Approving a closure marks the place as closed for good.
        The author reads the reason, which a rejection needs. 409 if the item was decided, or its subject changed, since you loaded it.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: {type: string, enum: [approve, reject]}
                reason: {type: string, maxLength: 2000}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/reviews/{id}/hide:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Moderators and admins]
      operationId: hideReview
      summary: Hide a review
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/reviews/{id}/restore:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Moderators and admins]
      operationId: restoreReview
      summary: Publish a hidden or held review
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/decisions/{id}/undo:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Moderators and admins]
      operationId: undoDecision
      summary: "Undo a decision, and all that it brought with it"
      description: |
        Its item returns to the queue. 409 if its subject has changed or been decided otherwise since, or if undoing it would change nothing.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {type: string, maxLength: 2000}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/businesses/{id}/duplicates:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Moderators and admins]
      operationId: listDuplicates
      summary: The places that this one probably is
      security: [{bearer: []}]
      responses:
        "200": {$ref: "#/components/responses/Candidates"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/merges/preview:
    get:
      tags: [Moderators and admins]
      operationId: previewMerge
      summary: What a merge would do
      security: [{bearer: []}]
      parameters:
        - {name: loser_id, in: query, required: true, schema: {type: string}}
        - {name: survivor_id, in: query, description: By default the loser's likeliest duplicate., schema: {type: string}}
        - {name: choose, in: query, description: Swaps the two if the automatic choice of survivor would., schema: {type: boolean}}
      responses:
        "200":
          description: Both pages, and what would move.
          content:
            application/json:
              schema:
                type: object
                properties:
                  loser: {$ref: "#/components/schemas/Business"}
                  survivor: {$ref: "#/components/schemas/Business"}
                  reviews_moved: {type: integer}
                  reviewers_of_both: {type: integer, description: People whose older review would be superseded.}
                  photos_moved: {type: integer}
                  filled: {type: object, additionalProperties: true, description: "What the survivor would gain from the loser, by field."}
                  owners: {$ref: "#/components/schemas/Owners"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/merges:
    get:
      tags: [Moderators and admins]
      operationId: listMerges
      summary: Every merge, newest first
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  merges: {type: array, items: {$ref: "#/components/schemas/Merge"}}
                  next_cursor: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Moderators and admins]
      operationId: merge
      summary: Merge one business into another
      description: 409 if either has been merged away, or is part of a merge that is under way.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [loser_id]
              properties:
                loser_id: {type: string}
                survivor_id: {type: string, description: By default the loser's likeliest duplicate.}
                reason: {type: string, maxLength: 2000}
      responses:
        "202": {$ref: "#/components/responses/Merge"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/merges/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Moderators and admins]
      operationId: getMerge
      summary: How far a merge is
      security: [{bearer: []}]
      responses:
        "200": {$ref: "#/components/responses/Merge"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Moderators and admins]
      operationId: undoMerge
      summary: Undo a merge
      description: Edits and deletions made since then stand. A chain of merges is undone from its end.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "202": {$ref: "#/components/responses/Merge"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/audit:
    get:
      tags: [Moderators and admins]
      operationId: listAudit
      summary: "Every decision, newest first"
      security: [{bearer: []}]
      parameters:
        - {name: subject_id, in: query, description: An account's id also finds the changes of its roles., schema: {type: string}}
        - {name: business_id, in: query, description: All that was decided at one business., schema: {type: string}}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Decision"}}
                  next_cursor: {type: [string, "null"]}
                  unreachable: {type: array, items: {type: string}, description: The databases whose part is missing.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/users/{id}/suspension:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Moderators and admins]
      operationId: getSuspension
      summary: Whether an account is suspended
      security: [{bearer: []}]
      responses:
        "200":
          description: Its state.
          content:
            application/json:
              schema:
                type: object
                properties:
                  suspended: {type: boolean}
                  hide_reviews: {type: boolean}
                  decision: {description: The one that began the suspension., oneOf: [{$ref: "#/components/schemas/Decision"}, {type: "null"}]}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Moderators and admins]
      operationId: suspend
      summary: Suspend an account and hide its writing
      description: |
        They can still sign in, read, appeal, export and erase. Only an admin can suspend a moderator.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: {type: string, maxLength: 2000}
                hide_reviews: {type: boolean, default: true}
                flag_address: {type: boolean, default: false, description: Holds new reviews from the address of their last one.}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Moderators and admins]
      operationId: liftSuspension
      summary: "Lift a suspension, and bring back what it hid"
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/health:
    get:
      tags: [Moderators and admins]
      operationId: getHealth
      summary: The fleet's health over time, and its long operations
      security: [{bearer: []}]
      parameters:
        - {name: hours, in: query, schema: {type: integer, minimum: 1, maximum: 48, default: 1}}
      responses:
        "200":
          description: For admins.
          content:
            application/json:
              schema:
                type: object
                properties:
                  times: {type: array, items: {type: string, format: date-time}}
                  step_s: {type: integer}
                  series:
                    type: array
                    items:
                      type: object
                      properties:
                        figure: {type: string, description: "Such as `projection_lag_seconds`."}
                        of: {type: string, description: "The route, database, projection, server or job; empty for the whole fleet."}
                        values: {type: array, items: {type: [number, "null"]}, description: One for each time.}
                        latest: {type: [number, "null"], description: The newest reading of the last minute.}
                  operations:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        step: {type: string}
                        progress: {type: number, description: "Of that step, from 0 to 1."}
                        state: {type: string, enum: [running, stopped, finished]}
                        updated_at: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/jobs:
    get:
      tags: [Moderators and admins]
      operationId: listJobs
      summary: The scheduled jobs, with their latest runs
      security: [{bearer: []}]
      responses:
        "200":
          description: For admins.
          content:
            application/json:
              schema:
                type: object
                properties:
                  jobs:
                    type: array
                    items:
                      type: object
                      properties:
                        name: {type: string}
                        description: {type: string}
                        schedule: {type: string}
                        next_run: {type: string, format: date-time}
                        running: {type: boolean}
                        runs:
                          type: array
                          items:
                            type: object
                            properties:
                              started_at: {type: string, format: date-time}
                              ended_at: {type: [string, "null"], format: date-time}
                              outcome: {type: string, enum: [running, succeeded, failed, interrupted]}
                              summary: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /v1/admin/jobs/{name}/runs:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    post:
      tags: [Moderators and admins]
      operationId: runJob
      summary: Run a job now
      description: For admins. It begins within seconds. One that is running already is a 409.
      security: [{bearer: []}]
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "202":
          description: It is due.
          content: {application/json: {schema: {type: object, properties: {name: {type: string}}}}}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/check-ins:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      tags: [Insights]
      operationId: checkIn
      summary: Check in at a business
      description: |
        Accepted when the distance less `accuracy_m`, counted up to 1,000, is within 200 m; otherwise a 422. A 429 for
        the same place within 4 hours, for travel faster than 1,000 km/h, and past 50 a day. A 409 at a place that has
        closed for good. The position is not kept.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [lat, lng]
              properties:
                lat: {type: number, minimum: -90, maximum: 90}
                lng: {type: number, minimum: -180, maximum: 180}
                accuracy_m: {type: number, minimum: 0, default: 0, description: How far off the phone says that it may be.}
      responses:
        "201":
          description: Checked in.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: {type: string}
                  business_id: {type: string, description: "The survivor's, if the business was merged."}
                  created_at: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/check-ins:
    get:
      tags: [Insights]
      operationId: listMyCheckIns
      summary: "Your check-ins, newest first"
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/limit"}, {$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: One page. It leaves out places that are no longer listed, and so may be short.
          content:
            application/json:
              schema:
                type: object
                properties:
                  check_ins:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: string}
                        business_id: {type: string}
                        name: {type: string}
                        created_at: {type: string, format: date-time}
                  next_cursor: {type: [string, "null"]}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/highlights:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Insights]
      operationId: listHighlights
      summary: Phrases that several reviewers use, and that set this place apart
      description: Up to 8, from its newest 500 published reviews. The most used comes first. Reviews by people whom you have blocked do not count.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The highlights, of which there may be none.
          content:
            application/json:
              schema:
                type: object
                properties:
                  highlights:
                    type: array
                    items:
                      type: object
                      properties:
                        phrase: {type: string}
                        count: {type: integer, description: How many reviewers use it. At least 3.}
                        quotation: {type: string, description: A sentence of one review. It holds the phrase letter for letter.}
                        review_id: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/also-viewed:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Insights]
      operationId: listAlsoViewed
      summary: Places that people viewed in the same visit
      description: |
        Up to 20 that at least 10 visits of the last 90 days share with this one, corrected for popularity. Distances
        are from this business.
      parameters: [{$ref: "#/components/parameters/limit"}]
      responses:
        "200": {$ref: "#/components/responses/RelatedPlaces"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/recommendations:
    get:
      tags: [Insights]
      operationId: listRecommendations
      summary: Places nearby that you may like
      description: |
        Within 30 km of `lat` and `lng`, or else of the places that you liked or checked in at. With neither, the list is empty.
      security: [{bearer: []}]
      parameters:
        - {name: lat, in: query, schema: {type: number, minimum: -90, maximum: 90}}
        - {name: lng, in: query, schema: {type: number, minimum: -180, maximum: 180}}
        - {$ref: "#/components/parameters/limit"}
      responses:
        "200": {$ref: "#/components/responses/RelatedPlaces"}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, bearerFormat: JWT}

  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
    cursor:
      name: cursor
      in: query
      description: The last page's `next_cursor`, sent with the same parameters.
      schema: {type: string}
    searchBbox:
      name: bbox
      in: query
      description: "`south,west,north,east`. A west above the east crosses the antimeridian, and longitudes past ±180 wrap."
      schema: {type: string}
    searchQ:
      name: q
      in: query
      description: |
        What someone typed, in any language: a name, a kind of place or what it sells, with wishes and a location, as in
        `cheap vegan ramen near Union Square open now`. The other parameters are hard limits, but parts of the text give way if nothing is found.
      schema: {type: string, maxLength: 255}
    searchCategory:
      name: category
      in: query
      description: Any of these, joined by commas. A parent matches its children.
      schema: {type: string}
    searchMinRating:
      name: min_rating
      in: query
      description: Compared with the rating at one decimal. Above 0, it leaves out places with no reviews.
      schema: {type: number, minimum: 0, maximum: 5}
    searchPrice: {name: price, in: query, description: "Any of these, from 1 to 4, joined by commas.", schema: {type: string}}
    searchOpenNow: {name: open_now, in: query, description: Leaves out places that are shut or whose hours are unknown., schema: {type: boolean}}
    searchOpenAt: {name: open_at, in: query, description: "The same, at an instant at most a year ahead.", schema: {type: string, format: date-time}}
    searchAttributes: {name: attributes, in: query, description: "All of these, joined by commas. /v1/attributes lists the ids.", schema: {type: string}}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: For 48 hours, the same request under this key gets its first answer and changes nothing. Another request gets 422.
      schema: {type: string, maxLength: 255}

  responses:
    RelatedPlaces:
      description: The best first.
      content:
        application/json:
          schema:
            type: object
            properties:
              businesses:
                type: array
                items:
                  type: object
                  properties:
                    business_id: {type: string}
                    name: {type: string}
                    lat: {type: number}
                    lng: {type: number}
                    rating: {type: [number, "null"]}
                    review_count: {type: integer}
                    price: {type: [integer, "null"]}
                    categories: {type: array, items: {type: string}}
                    thumb_url: {type: [string, "null"]}
                    distance_m: {type: number}
                    reason: {type: string, description: "Of a recommendation, in a few English words."}
    Problem:
      description: The id was merged into the one in `Location` (301), the request was refused and changed nothing (4xx), or a server is down (503).
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties: {title: {type: string}, status: {type: integer}, detail: {type: string}, instance: {type: string}}
    Business: {description: The page., content: {application/json: {schema: {$ref: "#/components/schemas/Business"}}}}
    Merge: {description: The merge., content: {application/json: {schema: {$ref: "#/components/schemas/Merge"}}}}
    Candidates:
      description: Best first.
      content: {application/json: {schema: {type: object, properties: {candidates: {$ref: "#/components/schemas/Candidates"}}}}}
    Decision: {description: The decision that was made., content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
    Review: {description: The review., content: {application/json: {schema: {$ref: "#/components/schemas/Review"}}}}
    Reviews:
      description: One page.
      content:
        application/json:
          schema:
            type: object
            properties:
              reviews: {type: array, items: {$ref: "#/components/schemas/Review"}}
              next_cursor: {type: [string, "null"]}
              voted_useful: {type: array, items: {type: string}, description: Beside `mine`. The reviews on this page that you have voted for.}
              blocked_count: {type: integer, description: Beside `mine`. How many reviews the whole list leaves out because you have blocked their authors.}
              mine:
                description: In a business's list, when signed in. Your current review, whatever the caches hold.
                oneOf: [{$ref: "#/components/schemas/Review"}, {type: "null"}]
    Tokens:
      description: A session's tokens.
      content:
        application/json:
          schema:
            type: object
            properties:
              access_token: {type: string}
              refresh_token: {type: string}
              expires_in: {type: integer, description: Seconds.}
              token_type: {const: Bearer}
    Account:
      description: The account.
      content:
        application/json:
          schema:
            type: object
            properties:
              id: {type: string}
              email: {type: [string, "null"]}
              verified: {type: boolean}
              name: {type: string}
              roles: {$ref: "#/components/schemas/Roles"}
              created_at: {type: [string, "null"], format: date-time}

  schemas:
    Roles: {type: array, items: {type: string, enum: [user, moderator, admin, integrator]}}
    Attributes: {type: array, description: Ids from /v1/attributes., items: {type: string}}
    Address:
      type: [object, "null"]
      properties:
        street: {type: [string, "null"], maxLength: 300}
        locality: {type: [string, "null"], maxLength: 200}
        region: {type: [string, "null"], maxLength: 200}
        postcode: {type: [string, "null"], maxLength: 40}
        country: {type: [string, "null"], maxLength: 100}
    Listing:
      type: object
      properties:
        name: {type: string, maxLength: 255}
        lat: {type: number, minimum: -90, maximum: 90}
        lng: {type: number, minimum: -180, maximum: 180}
        categories: {type: array, minItems: 1, maxItems: 12, items: {type: string}, description: The main one first.}
        address: {$ref: "#/components/schemas/Address"}
        opening_hours: {type: [string, "null"], maxLength: 1000, description: "In OpenStreetMap's syntax, or an everyday spelling with one meaning. Several lines are joined."}
        price: {type: [integer, "null"], minimum: 1, maximum: 4}
        phone: {type: [string, "null"], maxLength: 300, description: "One or more numbers, with ; between them. Text with no number is refused."}
        phones: {type: [array, "null"], items: {type: string}, description: "The same as an array. If both are sent, phone must be the first of these."}
        website: {type: [string, "null"], maxLength: 2000, description: An http or https address.}
        names: {type: [object, "null"], additionalProperties: {type: string}, maxProperties: 30, description: "In other languages, by language tag."}
        other_names: {type: [array, "null"], maxItems: 20, items: {type: string, maxLength: 255}, description: "Short, local, official and former names. A rename adds the former name by itself."}
        brand: {type: [string, "null"], maxLength: 255, description: The chain that it belongs to.}
        description: {type: [string, "null"], maxLength: 1000, description: "Plain text, which may have several lines."}
        attributes: {$ref: "#/components/schemas/Attributes", description: What it offers. A patch takes these out of absent_attributes.}
        absent_attributes: {$ref: "#/components/schemas/Attributes", description: What it does not offer. A patch takes these out of attributes. One in neither list is unknown.}
        closed: {enum: [temporarily, permanently, null], description: A place that is closed for good leaves search and keeps its page.}
    Locations:
      type: array
      items:
        type: object
        properties:
          name: {type: string}
          label: {type: string, description: "Tells it from its namesakes, and is what to send as search's `location`: `Polk Street, San Francisco`."}
          kind: {type: string, enum: [town, neighbourhood, street, postcode, landmark]}
          lat: {type: number}
          lng: {type: number}
          bbox: {type: array, items: {type: number}, description: "South, west, north, east."}
    Localities:
      type: array
      items:
        type: object
        properties:
          name: {type: string, description: "For places whose addresses name no town, such as `Around 35.68, 139.76`."}
          is_named: {type: boolean, description: "False for such places. Search them by `bbox`, since `location` does not know the name."}
          region: {type: [string, "null"]}
          country: {type: [string, "null"]}
          lat: {type: number}
          lng: {type: number}
          bbox: {type: array, items: {type: number}, description: "South, west, north, east."}
          count: {type: integer}
    Interpretation:
      type: object
      description: How the search was read. Present with `q` or `location`.
      properties:
        words: {type: array, items: {type: string}, description: "Looked for in names, addresses, descriptions and reviews."}
        categories: {type: array, items: {type: string}}
        attributes: {$ref: "#/components/schemas/Attributes"}
        price: {type: [array, "null"], items: {type: integer}, description: Places with no known price match too.}
        open_now: {type: boolean}
        hours: {type: array, items: {type: string, enum: [late, early, 24_hours, monday, tuesday, wednesday, thursday, friday, saturday, sunday]}}
        near_me: {type: boolean, description: "The text asks for the searcher's position, which a client should send as `lat` and `lng`."}
        location:
          type: [object, "null"]
          description: The one named in `q`, or else that of `location`.
          properties:
            name: {type: string}
            kind: {type: string, enum: [town, neighbourhood, street, postcode, landmark]}
            lat: {type: number}
            lng: {type: number}
            bbox: {type: array, items: {type: number}, description: "South, west, north, east."}
        ignored_words: {type: array, items: {type: string}, description: What gave way because nothing was found with it.}
        parts:
          type: array
          description: What `q` asks for, in its order, for showing as chips.
          items:
            type: object
            properties:
              kind: {type: string, enum: [words, category, attribute, exclusion, price, open_now, hours, near_me, location]}
              label: {type: string}
              query_without: {type: string, description: The text without this part.}
    SearchPage:
      type: object
      properties:
        results:
          type: array
          items:
            type: object
            properties:
              business_id: {type: string}
              name: {type: string}
              lat: {type: number}
              lng: {type: number}
              distance_m: {type: number, description: "From the point, or from the centre of the box or location. See `distance_from`."}
              rating: {type: [number, "null"], description: The plain average; null with no reviews.}
              review_count: {type: integer}
              price: {type: [integer, "null"]}
              categories: {type: array, items: {type: string}}
              thumb_url: {type: [string, "null"]}
              is_open: {type: [boolean, "null"], description: "At `open_at`, or else now. Null when the hours are unknown."}
              next_change: {type: [string, "null"], format: date-time, description: When `is_open` next changes.}
              timezone: {type: string, description: "The place's own, for showing `next_change` by its clock."}
              address: {$ref: "#/components/schemas/Address"}
              attributes: {$ref: "#/components/schemas/Attributes"}
              matched:
                type: [object, "null"]
                description: Why it matches `q`. Null or absent if `q` asks only for such things as a price or a location. The text may be a user's, so escape it.
                properties:
                  kind: {type: string, enum: [name, category, attribute, address, description, reviews]}
                  text: {type: string}
        interpretation: {$ref: "#/components/schemas/Interpretation"}
        reading: {type: string, description: "Present with `q`. An opaque token that makes `/v1/search/clusters` read `q` as this search did."}
        distance_from:
          type: object
          description: What `distance_m` is measured from. Present with `q` or `location`.
          properties:
            kind: {type: string, enum: [point, box, location]}
            name: {type: [string, "null"], description: The location's.}
            lat: {type: number}
            lng: {type: number}
        did_you_mean: {type: [string, "null"], description: "Set when `q` found nothing, and the results are for this text."}
        total: {type: integer, description: On request. How many results paging reaches.}
        facets:
          type: object
          description: On request, largest first. A place counts for its categories and for those above them.
          properties:
            category: {type: array, items: {type: object, properties: {id: {type: string}, count: {type: integer}}}}
        total_is_exact:
          type: boolean
          description: Beside `total` or `facets`. False when over 5,000 places would have to be judged one by one; the counts are then estimated from a sample.
        next_cursor: {type: [string, "null"]}
        radius_m: {type: [number, "null"], description: The radius that was searched; null for a box.}
    HoursInstant:
      type: string
      description: RFC 3339, unless `at` is far from today. Before a place had a standard time zone its offset has seconds, and the year after 9999 is `+10000`.
      anyOf: [{format: date-time}, {pattern: '^\+10000-|[+-]\d\d:\d\d:\d\d$'}]
    Business:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        address: {$ref: "#/components/schemas/Address"}
        lat: {type: number}
        lng: {type: number}
        names: {type: object, additionalProperties: {type: string}, description: "In other languages, by language tag."}
        other_names: {type: array, items: {type: string}, description: "Short, local, official and former names."}
        brand: {type: [string, "null"]}
        description: {type: [string, "null"], description: "Plain text, which may have several lines."}
        attributes: {$ref: "#/components/schemas/Attributes", description: What it is known to offer.}
        absent_attributes: {$ref: "#/components/schemas/Attributes", description: What it is known not to offer. One in neither list is unknown.}
        timezone: {type: string}
        hours:
          type: [object, "null"]
          description: Null when unknown.
          properties:
            text: {type: string}
            days:
              type: array
              description: Seven local days. A shift belongs to the day on which it starts; it includes its start and not its end.
              items:
                type: object
                properties:
                  date: {type: string, anyOf: [{format: date}, {pattern: '^\+10000-'}]}
                  state: {type: string, enum: [open, closed, unknown], description: Whether the place opens on this date.}
                  note: {type: [string, "null"], description: "What the hours say beyond the intervals, such as 'from 18:00' or a comment."}
                  intervals:
                    description: On an unknown day, the usual ones if there are any.
                    type: array
                    items:
                      type: object
                      properties: {start: {$ref: "#/components/schemas/HoursInstant"}, end: {$ref: "#/components/schemas/HoursInstant"}}
        is_open: {type: [boolean, "null"]}
        next_change: {oneOf: [{$ref: "#/components/schemas/HoursInstant"}, {type: "null"}]}
        categories: {type: array, items: {type: string}}
        price: {type: [integer, "null"]}
        phone: {type: [string, "null"], description: The first of the numbers.}
        phones: {type: array, items: {type: string}}
        website: {type: [string, "null"]}
        status: {type: string, enum: [active, temporarily_closed, closed, merged], description: Only a merge's preview shows a `merged` one.}
        rating: {type: [number, "null"]}
        review_count: {type: integer}
        rating_histogram: {type: object, additionalProperties: {type: integer}, description: Reviews by stars.}
        photos: {type: array, items: {$ref: "#/components/schemas/PhotoLinks"}, description: The newest six.}
        source_ids: {type: array, items: {type: string}}
        attribution: {type: [string, "null"], description: The credit that the data's licence asks you to show.}
        generated: {type: boolean, description: True for a place of the demo town.}
    Review:
      type: object
      properties:
        id: {type: string}
        business_id: {type: string}
        business_name: {type: string, description: Only in a person's list.}
        user: {type: object, properties: {id: {type: string}, name: {type: string}}}
        stars: {type: integer}
        text: {type: string}
        photo_urls: {type: array, items: {type: string}}
        photos: {type: array, items: {$ref: "#/components/schemas/PhotoLinks"}}
        useful_count: {type: integer}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        photo_ids: {type: array, items: {type: string}, description: "Only in `GET /v1/businesses/{id}/reviews/me`: every attached photo, also those that are being processed or are hidden. A PUT that names them keeps them."}
        edited_at: {type: [string, "null"], format: date-time, description: "When its author last changed its stars, text or photos."}
        reply:
          type: [object, "null"]
          properties:
            text: {type: string}
            status: {type: string}
            created_at: {type: string, format: date-time}
            updated_at: {type: string, format: date-time}
            outdated: {type: boolean, description: True if the review has been edited since.}
        version: {type: integer}
        status: {type: string}
        generated: {type: boolean, description: True for a review of the demo town.}
    Ruling: {type: string, enum: [pending_moderation, approved, rejected]}
    Candidates:
      type: array
      description: Listed places that are probably the same one.
      items:
        type: object
        properties:
          business_id: {type: string}
          name: {type: string}
          address: {$ref: "#/components/schemas/Address"}
          distance_m: {type: integer}
          score: {type: number, description: "From 0.5 to 1. It ranks pairs, and is not a probability."}
    Merge:
      type: object
      properties:
        merge_id: {type: string}
        loser_id: {type: string}
        survivor_id: {type: string}
        status: {type: string, enum: [running, done, undoing, undone]}
        created_at: {type: string, format: date-time}
    PhotoLinks:
      type: object
      properties:
        id: {type: string}
        url: {type: string}
        thumb_url: {type: string}
        large_url: {type: string}
    Photo:
      type: object
      properties:
        id: {type: string}
        business_id: {type: string}
        review_id: {type: [string, "null"]}
        status: {type: string, enum: [pending, ready, rejected, hidden]}
        error: {type: [string, "null"], description: Why it was rejected.}
        width: {type: [integer, "null"]}
        height: {type: [integer, "null"]}
        url: {type: [string, "null"]}
        thumb_url: {type: [string, "null"]}
        large_url: {type: [string, "null"]}
        created_at: {type: string, format: date-time}
    Decision:
      type: object
      properties:
        id: {type: string}
        kind: {type: string}
        subject_id: {type: string}
        business_id: {type: [string, "null"]}
        action: {type: string, enum: [approve, reject, reopen]}
        summary: {type: string, description: "What was done, in a sentence."}
        reason: {type: string}
        automatic: {type: boolean}
        can_appeal: {type: boolean}
        appeal:
          type: [object, "null"]
          description: The appeal that was sent against it. One is `withdrawn` if it ended unanswered, as when its subject was deleted.
          properties:
            text: {type: string}
            status: {type: string, enum: [waiting, answered, withdrawn]}
            created_at: {type: string, format: date-time}
        created_at: {type: string, format: date-time}
        moderator_id: {type: [string, "null"], description: This and the rest are for moderators only.}
        user_id: {type: [string, "null"]}
        before: {$ref: "#/components/schemas/Ruling"}
        on_appeal: {type: boolean}
        caused_by: {type: [string, "null"]}
        undoes: {type: [string, "null"]}
        can_undo: {type: boolean, description: "False if it changed nothing, or a later decision has overruled it. An undoing is also refused once the author has changed the subject."}
    Owners:
      type: array
      description: The owners of two listings that may be merged. A listing without one is left out.
      items:
        type: object
        properties:
          business_id: {type: string}
          user_id: {type: string}
          name: {type: string}
    Notification:
      type: object
      properties:
        kind: {type: string, enum: [decision, review, review_edited, reply]}
        message: {type: string}
        subject_id: {type: string}
        business_id: {type: [string, "null"]}
        decision_id: {type: [string, "null"]}
        decision: {oneOf: [{$ref: "#/components/schemas/Decision"}, {type: "null"}]}
        read: {type: boolean}
        created_at: {type: string, format: date-time}
    QueueItem:
      type: object
      properties:
        id: {type: string}
        kind: {type: string}
        subject_kind: {type: string, description: Differs from `kind` for an appeal.}
        subject_id: {type: string}
        business_id: {type: [string, "null"]}
        business_name: {type: [string, "null"]}
        user_id: {type: [string, "null"], description: Its author.}
        reasons: {type: array, items: {type: string}}
        reports: {type: array, items: {type: object, properties: {user_id: {type: string}, reason: {type: string}, created_at: {type: string, format: date-time}}}}
        appeal: {type: [object, "null"], properties: {text: {type: [string, "null"]}, decision: {$ref: "#/components/schemas/Decision"}}}
        subject: {type: [object, "null"], description: "The review, photo, edit, claim or place itself. For a closure, the `reviews` that say so and the place's activity in `weeks`."}
        owners: {$ref: "#/components/schemas/Owners"}
        duplicates: {$ref: "#/components/schemas/Candidates"}
        created_at: {type: string, format: date-time}
