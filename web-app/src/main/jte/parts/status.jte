@import org.vicinity.web.wording.Words
@param String status
<span class="badge ${status}">${Words.status(status)}</span>
