@import java.util.List
@import org.vicinity.web.admin.Health
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Words
@param Visitor v
@param List<Health.Operation> operations
<ul class="ledger">
  @for(Health.Operation operation : operations)
    <li>
      <div>
        <p class="row"><b>${Words.code(operation.name())}</b>@template.parts.status(status = operation.state())<span class="muted">@template.parts.when(v = v, at = operation.updatedAt())</span></p>
        <p class="muted">${operation.step()}</p>
        @if(!operation.state().equals("finished"))
          <p class="advance"><progress max="100" value="${operation.percent()}" aria-label="Progress of ${operation.name()}"></progress><b>${operation.percent()}%</b></p>
        @endif
      </div>
    </li>
  @else
    <li class="muted">A backup, restore, reindex, reshard or reconciliation shows its progress here.</li>
  @endfor
</ul>
