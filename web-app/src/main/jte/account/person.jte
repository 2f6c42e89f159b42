@import org.vicinity.web.api.Link
@import org.vicinity.web.api.Review
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Words
@import static org.vicinity.web.wording.Icons.icon
@param Visitor v
@param String id
@param Review.Batch batch
@param Boolean blocked
!{String name = batch.reviews().isEmpty() ? "A member" : batch.reviews().get(0).user().name();}
@template.layout(v = v, title = name, head = @`<meta name="robots" content="noindex">`, content = @`
  <div class="cover ${Words.tone(id)}">
    <div class="masthead profile">
      <span class="avatar" aria-hidden="true">${Words.initial(name)}</span>
      <div class="title">
        <h1><bdi>${name}</bdi></h1>
        @if(!batch.reviews().isEmpty() && !v.form().has("cursor"))
          <p class="facts">
            @if(batch.nextCursor() == null)
              <span>${Words.count(batch.reviews().size(), "review")}</span>
              <span>${Words.rating(batch.reviews().stream().mapToInt(Review::stars).average().orElseThrow())} stars on average</span>
            @else
              <span>More than ${Words.count(batch.reviews().size(), "review")}</span>
            @endif
          </p>
        @endif
      </div>
      @if(v.signedIn() && !v.is(id))
        <form method="post" action="/people/${id}/block">@template.parts.guard(v = v)<button class="button small" name="block" value="${String.valueOf(!blocked)}">${blocked ? "Unblock" : "Block"}</button></form>
      @endif
    </div>
  </div>
  <div class="narrow below">
    @if(v.moderates() && !v.is(id))
      <details class="fold">
        <summary class="minor">${icon("shield")}Suspend this account</summary>
        @template.parts.form(v = v, action = "/moderate/people/" + id + "/suspend", content = @`
          @template.parts.field(label = "The reason, which they read", name = "reason", required = true, maxlength = 2000)
          <label class="check"><input type="checkbox" name="hide" checked>Hide their reviews and replies</label>
        `, buttons = @`<button class="button danger small">Suspend</button>`)
      </details>
    @endif
    <div>
      @for(Review review : batch.reviews())
        @template.parts.review(v = v, review = review)
      @else
        @template.parts.empty(picture = "star", title = "No published reviews", content = @``)
      @endfor
    </div>
    @template.parts.more(list = Link.to(v.path()), cursor = batch.nextCursor())
  </div>
`)
