package org.vicinity.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.site.InvalidFileException;

class MarkdownPagesTest {
    @Test
    void aPageHasATitleLinksImagesAndTablesButNotItsComments() {
        MarkdownPage page = parse("about.pt-BR.md", """
                <!-- Ask the lawyer -->
                # About *us* & you

                [Call](tel:+4989123), <post@example.org>, [terms](terms) and `<b>`. <!-- really -->

                ![The team](team.jpg)

                | Cookie | Lasts |
                |---|---|
                | visit | 30 minutes |
                """);

        assertThat(page.title()).isEqualTo("About us & you");
        assertThat(page.href()).isEqualTo("/pages/about");
        assertThat(page.language()).isEqualTo("pt-BR");
        assertThat(page.html())
                .contains("\"tel:+4989123\"", "\"mailto:post@example.org\"", "href=\"terms\"", "&lt;b&gt;")
                .contains("<img src=\"team.jpg\" alt=\"The team\"", "<td>30 minutes</td>")
                .doesNotContain("lawyer", "really");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script>alert(1)</script>                      | HTML is not allowed
            Words <img src=x onerror=alert(1)>             | HTML is not allowed
            <!-- a --><script>alert(1)</script><!-- b -->  | HTML is not allowed
            [a](javascript:alert(1))                       | a link must
            [a](JaVa&#9;script&colon;alert(1))             | a link must
            <javascript:alert(1)>                          | a link must
            > - [a](data:text/html,x)                      | a link must
            ![a](https://other.example/a.png)              | an image must
            ![a](//other.example/a.png)                    | an image must
            [![a](/\\other.example/a.png)](terms)          | an image must
            """)
    void whatCouldRunOrLoadAnythingIsRefusedAtItsLine(String markdown, String reason) {
        assertThat(refusalOf("a.md", "# Title\n\nFirst line\n" + markdown)).startsWith("a.md, line 4: " + reason);
    }

    @Test
    void aPageNeedsATitleAndAPlainName() {
        assertThat(refusalOf("a.md", "")).startsWith("a.md, line 1: a page must begin with a title");
        assertThat(refusalOf("a.md", "Words\n\n# Title")).contains("must begin with a title");
        assertThat(refusalOf("Terms.md", "# Terms")).contains("like terms.md");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.md a.de.md                 | de-AT,en;q=0.8    | a.de.md
            a.md a.de.md                 | en-GB,de;q=0.8    | a.md
            a.md a.de.md                 | fr,de;q=0.5       | a.de.md
            a.md a.de.md                 | fr,de;q=0         | a.md
            a.md a.de.md                 | ;;=               | a.md
            a.md a.de.md                 | -                 | a.md
            a.md a.en.md                 | en                | a.en.md
            a.md a.en.md                 | *                 | a.md
            a.pt.md a.pt-BR.md           | pt-br             | a.pt-BR.md
            a.pt-BR.md a.pt.md           | pt-PT             | a.pt.md
            a.md a.pt-BR.md              | pt                | a.pt-BR.md
            a.de.md a.en.md              | fr                | a.en.md
            a.de.md a.es.md              | ''                | a.de.md
            """)
    void theBrowsersLanguagesChooseAVersion(String files, String acceptLanguage, String chosen) {
        SitePages pages = new SitePages(
                Stream.of(files.split(" "))
                        .map(name -> parse(name, "# " + name))
                        .toList(),
                Map.of());

        assertThat(pages.find("a", acceptLanguage).orElseThrow().title()).isEqualTo(chosen);
        assertThat(pages.all(acceptLanguage)).extracting(MarkdownPage::title).containsExactly(chosen);
    }

    private static MarkdownPage parse(String name, String markdown) {
        return MarkdownPageParser.parse(name, markdown.getBytes(UTF_8));
    }

    private static String refusalOf(String name, String markdown) {
        return catchThrowableOfType(InvalidFileException.class, () -> parse(name, markdown))
                .describe(name);
    }
}
