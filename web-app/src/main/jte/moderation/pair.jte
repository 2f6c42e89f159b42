@import org.vicinity.web.moderation.MergePreview
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Change
@import org.vicinity.web.wording.Words
@param Visitor v
@param MergePreview merge
<table class="comparison">
  <thead>
    <tr>
      <td></td>
      <th scope="col"><small>A, which goes</small><a href="${merge.loser().href()}"><bdi>${merge.loser().name()}</bdi></a></th>
      <th scope="col"><small>B, which stays</small><a href="${merge.survivor().href()}"><bdi>${merge.survivor().name()}</bdi></a></th>
    </tr>
  </thead>
  <tbody>
    @for(Change row : merge.rows(v.categories()))
      @if(!(row.before() + row.after()).isEmpty())
        <tr class="${row.before().equals(row.after()) ? null : "differs"}"><th scope="row">${row.label()}</th><td dir="auto">${row.before()}</td><td dir="auto">${row.after()}</td></tr>
      @endif
    @endfor
  </tbody>
</table>
<p class="muted">Merging moves ${Words.count(merge.reviewsMoved(), "review")} and ${Words.count(merge.photosMoved(), "photo")} from A to B. ${Words.count(merge.reviewersOfBoth(), "reviewer")} wrote about both. <a href="${merge.swappedHref()}">Keep A instead</a></p>
@template.parts.map(v = v, kind = "place", label = "Map of the two listings", points = merge.loser().lat() + "," + merge.loser().lng() + ",A;" + merge.survivor().lat() + "," + merge.survivor().lng() + ",B")
