@import java.time.Instant
@import org.vicinity.web.visit.Visitor
@import org.vicinity.web.wording.Words
@param Visitor v
@param Instant at
<time datetime="${at.toString()}">${Words.ago(at, v.now())}</time>
