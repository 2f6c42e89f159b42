@import org.vicinity.web.wording.Words
@param Double rating
@param int count
@if(rating == null)
  <span class="rating"><span class="stars" aria-hidden="true"></span><span class="muted">No reviews yet</span></span>
@else
  <span class="rating"><b aria-hidden="true">${Words.rating(rating)}</b>@template.parts.stars(rating = rating)<span class="muted">${Words.count(count, "review")}</span></span>
@endif
