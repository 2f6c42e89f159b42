openapi: 3.1.0
info:
  title: Vicinity
  version: 0.1.0
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    Find and review local businesses.

    - Reads need no sign-in. Writes take `Authorization: Bearer <token>`; get one from `POST /v1/sessions` or `./vicinity token user`.
    - Bodies are JSON of at most 256 KB. Ids are opaque strings, times are ISO 8601, and lengths count code points.
    - An error is an RFC 9457 problem whose `detail` names the cause. An unknown parameter or field is a 400.
    - A 503 carries `Retry-After`. The write may or may not have landed: repeat it under the same `Idempotency-Key`.
    - Anonymous reads carry an `ETag` and may be shared for 5 seconds.
servers:
  - url: /
tags:
  - name: Search
  - name: Businesses
  - name: Reviews
  - name: Accounts
  - name: Moderators and admins

paths:
  /v1/search:
    get:
      tags: [Search]
      operationId: search
      summary: Find places near a point or in a box
      description: |
        Give `lat` and `lng`, or `bbox`. Without `radius_m` the first page widens through 1, 3, 10, 30 and 100 km until it has 20 matches.
        Following `next_cursor` reaches every match that did not change meanwhile, once.
      parameters:
        - {name: lat, in: query, schema: {type: number, minimum: -90, maximum: 90}, example: 37.77}
        - {name: lng, in: query, schema: {type: number, minimum: -180, maximum: 180}, example: -122.42}
        - {name: radius_m, in: query, description: A hard limit., schema: {type: number, exclusiveMinimum: 0, maximum: 100000}}
        - name: bbox
          in: query
          description: "`south,west,north,east`. A west above the east crosses the antimeridian, and longitudes past ±180 wrap."
          schema: {type: string}
        - name: q
          in: query
          description: Words of a name or a category. Case, accents, apostrophes, width and spacing do not matter.
          schema: {type: string, maxLength: 255}
        - name: category
          in: query
          description: Any of these, joined by commas. A parent matches its children.
          schema: {type: string}
        - name: min_rating
          in: query
          description: Compared with the rating at one decimal. Above 0, it leaves out places with no reviews.
          schema: {type: number, minimum: 0, maximum: 5}
        - {name: price, in: query, description: "Any of these, from 1 to 4, joined by commas.", schema: {type: string}}
        - {name: open_now, in: query, description: Leaves out places that are shut or whose hours are unknown., schema: {type: boolean}}
        - {name: open_at, in: query, description: "The same, at an instant at most a year ahead.", schema: {type: string, format: date-time}}
        - name: sort
          in: query
          description: In a box more than 200 km across, `relevance` puts the most reviewed first.
          schema: {type: string, enum: [relevance, distance, rating], default: relevance}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200": {description: One page., content: {application/json: {schema: {$ref: "#/components/schemas/SearchPage"}}}}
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
      summary: Add a business (moderators)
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
          content: {application/json: {schema: {type: object, properties: {id: {type: string}, status: {type: string}}}}}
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
      summary: Edit a business (moderators)
      description: A field that is left out stays as it is, and null clears one. Later imports leave the changed fields alone.
      security: [{bearer: []}]
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Listing"}, example: {price: 2}}}
      responses:
        "200": {$ref: "#/components/responses/Business"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/businesses/{id}/reviews:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: listReviews
      summary: A business's reviews
      security: [{}, {bearer: []}]
      parameters:
        - {name: sort, in: query, schema: {type: string, enum: [newest], default: newest}}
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
            example: {stars: 5, text: "Good 🍜 soup"}
      responses:
        "200":
          description: Stored.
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
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "204": {description: Deleted.}
        default: {$ref: "#/components/responses/Problem"}

  /v1/reviews/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Reviews]
      operationId: getReview
      summary: One published review
      responses:
        "200": {$ref: "#/components/responses/Review"}
        default: {$ref: "#/components/responses/Problem"}

  /v1/me/reviews:
    get:
      tags: [Reviews]
      operationId: listMyReviews
      summary: Your reviews, newest first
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
      description: The refresh token and the account routes stop working at once. Elsewhere the access token runs out its 15 minutes.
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

  /v1/admin/users/{id}/roles:
    parameters: [{$ref: "#/components/parameters/id"}]
    put:
      tags: [Moderators and admins]
      operationId: assignRoles
      summary: Set someone's roles (admins)
      description: They take effect at that person's next sign-in or refresh.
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
      security: [{bearer: []}]
      responses:
        "200":
          description: The review as it is now, and how it came to be.
          content:
            application/json:
              schema:
                type: object
                properties:
                  review: {$ref: "#/components/schemas/Review"}
                  versions:
                    type: array
                    items:
                      type: object
                      properties:
                        version: {type: integer}
                        stars: {type: integer}
                        text: {type: string}
                        status: {type: string}
                        changed_by: {type: string}
                        changed_at: {type: string, format: date-time}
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
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: For 48 hours, the same request under this key gets its first answer and changes nothing. Another request gets 422.
      schema: {type: string, maxLength: 255}

  responses:
    Problem:
      description: The request was refused and changed nothing (4xx), or a server is away (503).
      content:
        application/problem+json:
          schema:
            type: object
            properties: {title: {type: string}, status: {type: integer}, detail: {type: string}, instance: {type: string}}
    Business: {description: The page., content: {application/json: {schema: {$ref: "#/components/schemas/Business"}}}}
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
              name: {type: string}
              roles: {$ref: "#/components/schemas/Roles"}
              created_at: {type: [string, "null"], format: date-time}

  schemas:
    Roles: {type: array, items: {type: string, enum: [user, moderator, admin, integrator]}}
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
        opening_hours: {type: [string, "null"], maxLength: 1000, description: In OpenStreetMap's syntax.}
        price: {type: [integer, "null"], minimum: 1, maximum: 4}
        phone: {type: [string, "null"], maxLength: 100}
        website: {type: [string, "null"], maxLength: 2000, description: An http or https address.}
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
              distance_m: {type: number, description: "From the point, or from the centre of the box."}
              rating: {type: [number, "null"], description: The plain average; null with no reviews.}
              review_count: {type: integer}
              price: {type: [integer, "null"]}
              categories: {type: array, items: {type: string}}
              thumb_url: {type: [string, "null"]}
              is_open: {type: [boolean, "null"], description: "At `open_at`, or else now. Null when the hours are unknown."}
        next_cursor: {type: [string, "null"]}
        radius_m: {type: [number, "null"], description: The radius that was searched; null for a box.}
    Business:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        address: {$ref: "#/components/schemas/Address"}
        lat: {type: number}
        lng: {type: number}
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
                  date: {type: string, format: date}
                  intervals:
                    type: array
                    items:
                      type: object
                      properties: {start: {type: string, format: date-time}, end: {type: string, format: date-time}}
        is_open: {type: [boolean, "null"]}
        next_change: {type: [string, "null"], format: date-time}
        categories: {type: array, items: {type: string}}
        price: {type: [integer, "null"]}
        phone: {type: [string, "null"]}
        website: {type: [string, "null"]}
        status: {type: string}
        rating: {type: [number, "null"]}
        review_count: {type: integer}
        rating_histogram: {type: object, additionalProperties: {type: integer}, description: Reviews by stars.}
        photos: {type: array, items: {}}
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
        useful_count: {type: integer}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        reply: {type: [object, "null"]}
        version: {type: integer}
        status: {type: string}
        generated: {type: boolean, description: True for a review of the demo town.}
