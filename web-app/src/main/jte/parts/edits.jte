@import java.util.List
@import org.vicinity.web.api.EditView
@import org.vicinity.web.request.VisitorRequest
@import org.vicinity.web.format.FieldChange
@param VisitorRequest v
@param List<EditView> edits
<ul class="ledger">
  @for(EditView edit : edits)
    <li>
      <div>
        @for(FieldChange change : FieldChange.to(edit.proposed(), v.categories(), v.format()))
          <p><b>${change.label()}:</b> <bdi>${change.after().isEmpty() ? "none" : change.after()}</bdi></p>
        @endfor
        <p class="muted">@template.parts.timeAgo(v = v, at = edit.createdAt())</p>
      </div>
      @template.parts.status(status = edit.status())
    </li>
  @endfor
</ul>
