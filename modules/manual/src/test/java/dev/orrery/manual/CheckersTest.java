package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CheckersTest {
  private final SampleChecker checker;
  @TempDir Path folder;

  CheckersTest() throws IOException {
    checker = new SampleChecker();
  }

  @Test
  void aPageThatUsesEveryConventionPasses() throws Exception {
    assertThat(
            sampleProblems(
                """
                <!-- sample: given
                import java.math.BigInteger;
                List<String> names = new ArrayList<>(); // hidden -->
                ```java
                names.add(new Door("}").name()); // class Nothing {
                @SuppressWarnings({"unused"})
                public record Door(String name) {}
                for (int i = 0; i < 1; i++) { names.add(Files.readString(Path.of("a/b.txt")).strip()); }
                public interface Key { BigInteger ONE = BigInteger.ONE; }
                System.out.println(names);
                ```
                <!-- sample: prints -->
                ```text
                [}, "b"]
                ```
                <!-- sample: file a/b.txt -->
                ```text
                "b"
                ```
                <!-- sample: inside class Wiring extends AbstractModule { ... } -->
                ```java
                @Override protected void configure() {}
                ```
                <!-- sample: compile-only -->
                ```java
                while (true) { names.clear(); }
                ```
                <!-- sample: throws out of bounds -->
                ```java
                names.get(2);
                ```
                ```java
                Module names = new Wiring();
                ```
                <!-- sample: reset -->
                ```java
                enum Door {}
                ```
                """))
        .isEmpty();
  }

  @Test
  void compileErrorsPointAtTheirLinesInThePage() throws Exception {
    assertThat(
            sampleProblems(
                """
                Text.
                <!-- sample: given int one = 1; -->
                <!-- sample: inside class Door { ... } -->
                ```java
                int a = "a";
                ```

                ```java
                int b = one;
                b.open();
                ```
                """))
        .satisfiesExactly(
            first -> assertThat(first).contains("page.md:5: incompatible types"),
            second -> assertThat(second).contains("page.md:10: int cannot be dereferenced"));
  }

  @Test
  void everyKindOfFailureAtRunTimePointsAtItsLine() throws Exception {
    assertThat(
            sampleProblems(
                """
                ```java
                List.of().get(0);
                ```
                <!-- sample: reset -->
                <!-- sample: throws anything -->
                ```java
                int calm = 1;
                ```
                <!-- sample: reset -->
                ```java
                System.out.println(1);
                ```
                <!-- sample: prints -->
                ```text
                2
                ```
                <!-- sample: reset -->
                ```java
                class DoorTest {
                  @Test void opens() { assertThat(1).isZero(); }
                }
                ```
                """))
        .satisfiesExactly(
            thrown -> assertThat(thrown).contains("page.md:2:", "OutOfBounds"),
            calm -> assertThat(calm).contains("page.md:7:", "did not throw"),
            printed -> assertThat(printed).contains("page.md:15:", "but the page says"),
            test -> assertThat(test).contains("page.md:20:", "expected: 0"));
  }

  @Test
  void aMisspeltOrStrayCommentIsReported() throws Exception {
    assertThat(sampleProblems("<!-- sample: skip -->\n<!-- sample: compile-only -->\n"))
        .satisfiesExactly(
            misspelt -> assertThat(misspelt).contains("page.md:1: Unknown sample comment"),
            stray -> assertThat(stray).contains("page.md:2: No code block follows"));
  }

  @Test
  void onlyBrokenLinksAreReported() throws Exception {
    Files.writeString(folder.resolve("other.md"), "# The `World`, at rest");
    Page page =
        page(
            """
            # Top
            [a](other.md#the-world-at-rest) [b](#top) [c](https://example.com/gone)
            [d](other.md#top)
            ![e](gone.png)
            """);

    assertThat(LinkChecker.check(page))
        .containsExactly(
            page.problem(3, "There is no heading for other.md#top"),
            page.problem(4, "There is no file gone.png"));
  }

  private List<String> sampleProblems(String markdown) throws Exception {
    return checker.check(page(markdown), folder);
  }

  private Page page(String markdown) throws IOException {
    return Page.read(Files.writeString(folder.resolve("page.md"), markdown));
  }
}
