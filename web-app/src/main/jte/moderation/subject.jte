@import org.vicinity.web.moderation.QueueItemView
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.FieldChange
@import org.vicinity.web.format.DisplayFormat
@param VisitorRequest v
@param QueueItemView itemView
!{var subject = itemView.item().subject();}
!{String kind = itemView.item().subjectKind();}
@if(subject.isNull())
  <p class="note">It has been deleted since.</p>
@elseif(kind.equals("review") || kind.equals("reply"))
  <blockquote class="${kind.equals("review") ? "judged" : null}">
    <p class="row"><b><bdi>${subject.at("/author/name").asString()}</bdi></b>@template.parts.stars(rating = subject.path("stars").asInt())@template.parts.status(status = subject.path("status").asString())</p>
    <p class="prose" dir="auto">${subject.path("text").asString()}</p>
    <div class="thumbs">
      @for(var photo : subject.path("photos"))
        <a href="/photos/${photo.asString()}/large"><img src="/photos/${photo.asString()}/thumb" alt="A photo of the review"></a>
      @endfor
    </div>
  </blockquote>
  @if(kind.equals("reply"))
    <blockquote class="judged"><b>The owner’s reply</b><p class="prose" dir="auto">${subject.at("/reply/text").asString()}</p></blockquote>
  @endif
@elseif(kind.equals("photo"))
  <img class="exhibit" src="/photos/${itemView.item().subjectId()}/medium" alt="The photo to judge">
@elseif(kind.equals("edit"))
  <table class="comparison">
    <thead><tr><th scope="col">Field</th><th scope="col">Now</th><th scope="col">Proposed${subject.path("by_owner").asBoolean() ? " by the owner" : ""}</th></tr></thead>
    <tbody>
      @for(FieldChange change : FieldChange.between(subject.path("current"), subject.path("proposed"), v.categories(), v.format()))
        <tr>
          <th scope="row">${change.label()}</th>
          <td><del dir="auto">${change.before().isEmpty() ? "none" : change.before()}</del></td>
          <td><ins dir="auto">${change.after().isEmpty() ? "none" : change.after()}</ins>
            @if(subject.path("overtaken").valueStream().anyMatch(part -> change.isWithin(part.asString())))<small>A newer edit has set this, so it will be skipped.</small>@endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
  @if(subject.path("proposed").has("point"))
    @template.parts.map(v = v, kind = "place", label = "Map of the present and the proposed position", points = subject.at("/current/point/lat") + "," + subject.at("/current/point/lng") + ",Old;" + subject.at("/proposed/point/lat") + "," + subject.at("/proposed/point/lng") + ",New")
  @endif
@elseif(kind.equals("claim"))
  <blockquote class="judged"><b>The claimant’s evidence</b><p class="prose" dir="auto">${subject.path("evidence").asString()}</p></blockquote>
  @for(var rival : subject.path("rivals"))
    <blockquote><b>${rival.path("status").asString().equals("approved") ? "The present owner’s evidence" : "A rival claim"}</b><p class="prose" dir="auto">${rival.path("evidence").asString()}</p></blockquote>
  @endfor
  @if(itemView.business() != null)
    <p class="facts"><span>Phone: ${itemView.business().phone() == null ? "none" : itemView.business().phone()}</span><span>Website: ${itemView.business().website() == null ? "none" : itemView.business().website()}</span></p>
  @endif
@elseif(kind.equals("duplicate"))
  @if(itemView.merge() == null)
    <p class="note">These two cannot be compared just now. One of them may have been merged or removed.</p>
  @else
    @template.moderation.mergePreview(v = v, merge = itemView.merge())
  @endif
@elseif(kind.equals("closure"))
  @template.moderation.closure(v = v, itemView = itemView)
@elseif(kind.equals("flood"))
  <p class="note">${DisplayFormat.count(subject.path("held_reviews").asInt(), "review")} with a clean text are held only because so many came at once.</p>
@else
  <table class="comparison">
    @for(FieldChange change : FieldChange.to(subject, v.categories(), v.format()))
      @if(!change.after().isEmpty())
        <tr><th scope="row">${change.label()}</th><td dir="auto">${change.after()}</td></tr>
      @endif
    @endfor
  </table>
  @if(subject.has("point"))
    @template.parts.map(v = v, kind = "place", label = "Map of the suggested place", points = subject.at("/point/lat") + "," + subject.at("/point/lng"))
  @endif
@endif
