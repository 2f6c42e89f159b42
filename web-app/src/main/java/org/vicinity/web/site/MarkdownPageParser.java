package org.vicinity.web.site;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.vicinity.errors.TextValidator;
import org.vicinity.site.InvalidFileException;
import org.vicinity.site.Utf8Decoder;

/**
 * Turns {@code NAME.md} or {@code NAME.LANG.md} into a page. It refuses whatever could run a script or load from
 * elsewhere, so that the operator learns which line to change.
 */
final class MarkdownPageParser extends AbstractVisitor {
    private static final Pattern FILE_NAME =
            Pattern.compile("([a-z0-9][a-z0-9-]*)(?:\\.([a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}))?\\.md");
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s*<!--(?!.*-->.*-->).*-->\\s*");
    private static final Pattern SCHEME = Pattern.compile("([^/?#:]*):");
    private static final List<String> LINK_SCHEMES = List.of("https", "http", "mailto", "tel");
    private static final int MAX_TITLE_LENGTH = 100;

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(TABLES)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    /** Escapes and sanitizes as well, in case the checks have missed something. */
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(LINK_SCHEMES))
            .build();

    private MarkdownPageParser() {}

    static MarkdownPage parse(String fileName, byte[] content) {
        Matcher parts = FILE_NAME.matcher(fileName);
        if (!parts.matches()) {
            throw new InvalidFileException(
                    "a page's name must be like terms.md or terms.de.md, with only a-z, digits and dashes");
        }
        Node document = PARSER.parse(Utf8Decoder.decode(content));
        document.accept(new MarkdownPageParser());
        return new MarkdownPage(
                parts.group(1), Objects.toString(parts.group(2), ""), titleOf(document), RENDERER.render(document));
    }

    @Override
    public void visit(HtmlBlock html) {
        dropComment(html, html.getLiteral());
    }

    @Override
    public void visit(HtmlInline html) {
        dropComment(html, html.getLiteral());
    }

    @Override
    public void visit(Link link) {
        Matcher scheme = SCHEME.matcher(link.getDestination());
        if (scheme.lookingAt() && !LINK_SCHEMES.contains(scheme.group(1).toLowerCase(Locale.ROOT))) {
            throw refusal(
                    link,
                    "a link must lead to this site or begin with https:, http:, mailto: or tel:, unlike "
                            + TextValidator.quoted(link.getDestination()));
        }
        visitChildren(link);
    }

    @Override
    public void visit(Image image) {
        if (!image.getDestination().matches("(\\./)?" + SiteImage.NAME)) {
            throw refusal(
                    image,
                    "an image must be a file in pages/, such as team.jpg, unlike "
                            + TextValidator.quoted(image.getDestination()));
        }
        visitChildren(image);
    }

    private static void dropComment(Node node, String html) {
        if (!COMMENT.matcher(html).matches()) {
            throw refusal(
                    node,
                    "HTML is not allowed, and "
                            + TextValidator.quoted(html.strip().replaceFirst("(?s)\\R.*", ""))
                            + " is HTML. Write \\< for a plain <");
        }
        node.unlink();
    }

    private static String titleOf(Node document) {
        String title = document.getFirstChild() instanceof Heading heading && heading.getLevel() == 1
                ? TextContentRenderer.builder().build().render(heading).strip()
                : "";
        if (title.isEmpty() || title.codePointCount(0, title.length()) > MAX_TITLE_LENGTH) {
            throw new InvalidFileException(
                    1,
                    "a page must begin with a title of at most " + MAX_TITLE_LENGTH
                            + " characters, such as '# Privacy'");
        }
        return title;
    }

    private static InvalidFileException refusal(Node node, String reason) {
        Node located = node;
        while (located.getSourceSpans().isEmpty() && located.getParent() != null) {
            located = located.getParent();
        }
        int line = located.getSourceSpans().stream()
                .mapToInt(span -> span.getLineIndex() + 1)
                .findFirst()
                .orElse(0);
        return new InvalidFileException(line, reason);
    }
}
