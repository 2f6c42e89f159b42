@import java.util.List
@import org.vicinity.web.api.Edit
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Change
@param Visitor v
@param List<Edit> edits
<ul class="ledger">
  @for(Edit edit : edits)
    <li>
      <div>
        @for(Change change : Change.to(edit.proposed(), v.categories()))
          <p><b>${change.label()}:</b> <bdi>${change.after().isEmpty() ? "none" : change.after()}</bdi></p>
        @endfor
        <p class="muted">@template.parts.when(v = v, at = edit.createdAt())</p>
      </div>
      @template.parts.status(status = edit.status())
    </li>
  @endfor
</ul>
