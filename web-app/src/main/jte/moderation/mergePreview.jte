@import org.vicinity.web.moderation.MergePreview
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.FieldChange
@import static org.vicinity.web.format.Icons.icon
@param VisitorRequest v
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
    @for(FieldChange row : merge.rows(v.categories(), v.format()))
      @if(!(row.before() + row.after()).isEmpty())
        <tr class="${row.before().equals(row.after()) ? null : "differs"}"><th scope="row">${row.label()}</th><td dir="auto">${row.before()}</td><td dir="auto">${row.after()}</td></tr>
      @endif
    @endfor
  </tbody>
</table>
@if(!merge.ownership().isEmpty())
  <p class="note">${merge.ownership()}</p>
@endif
!{var gains = merge.gains(v.categories(), v.format());}
@if(!gains.isEmpty())
  <div>
    <p><b>B gains from A</b></p>
    @for(FieldChange gain : gains)
      <p class="prose">${gain.label()}: <ins dir="auto">${gain.after()}</ins></p>
    @endfor
  </div>
@endif
<div class="row spread">
  <p class="muted">${merge.consequences()}</p>
  <a class="button small" href="${merge.swappedHref()}">${icon("arrow-left-right")}Keep A instead</a>
</div>
@template.parts.map(v = v, kind = "place", label = "Map of the two listings", points = merge.loser().lat() + "," + merge.loser().lng() + ",A;" + merge.survivor().lat() + "," + merge.survivor().lng() + ",B")
