@import org.vicinity.web.admin.Jobs
@import org.vicinity.web.visit.Visitor
@param Visitor v
@param Jobs.Run run
<p class="row">
  @template.parts.status(status = run.outcome())
  <span class="muted">@template.parts.when(v = v, at = run.startedAt())${run.length().isEmpty() ? "" : "· took " + run.length()}</span>
  <span>${run.summary()}</span>
</p>
