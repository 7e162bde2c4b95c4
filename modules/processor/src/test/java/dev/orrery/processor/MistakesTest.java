package dev.orrery.processor;

import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds each compile error to its line and its wording; the cases are in mistakes.txt. */
class MistakesTest {
  private static final String MARK = "// error: ";

  @TestFactory
  Stream<DynamicTest> eachMistakeIsOneErrorAtItsLine() throws IOException {
    String text;
    try (InputStream in = getClass().getResourceAsStream("mistakes.txt")) {
      text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
    List<List<String>> cases =
        Stream.of(text.split("(?m)^== ")).skip(1).map(each -> each.lines().toList()).toList();
    // One compilation, with a package for each case, also shows that no mistake hides another.
    Compilation compilation =
        javac()
            .withProcessors(new OrreryProcessor())
            .compile(
                IntStream.range(0, cases.size())
                    .mapToObj(
                        i ->
                            Sources.file("p" + i + ".Case", "//" + String.join("\n", cases.get(i))))
                    .toList());
    return IntStream.range(0, cases.size())
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    cases.get(i).get(0), () -> check(compilation, "p" + i, cases.get(i))));
  }

  private static void check(Compilation compilation, String folder, List<String> lines) {
    String marked = lines.stream().filter(line -> line.contains(MARK)).findFirst().orElseThrow();
    assertThat(compilation.errors())
        .filteredOn(error -> error.getSource().getName().equals(folder + "/Case.java"))
        .extracting(Diagnostic::getLineNumber, error -> error.getMessage(Locale.ROOT))
        .containsExactly(
            tuple(
                lines.indexOf(marked) + 1L,
                marked.substring(marked.indexOf(MARK) + MARK.length())));
  }

  @Test
  void aClassOfAnotherPackageMustBePublicAllTheWayOut() {
    Compilation compilation =
        javac()
            .withProcessors(new OrreryProcessor())
            .compile(
                Sources.file(
                    "lib.Base", "public class Base { protected record Inner(int value) {} }"),
                Sources.file(
                    "game.Outer",
                    "class Outer extends lib.Base {\n"
                        + "@DataComponent record Holder(Inner inner) {} }"));
    assertThat(compilation.errors())
        .extracting(Diagnostic::getLineNumber, error -> error.getMessage(Locale.ROOT))
        .containsExactly(
            tuple(2L, "The code generated for Holder cannot see Inner. Make Inner public."));
  }

  @Test
  void anUnknownTypeIsLeftForTheCompilerToReport() {
    Compilation compilation =
        javac()
            .withProcessors(new OrreryProcessor())
            .compile(
                Sources.file(
                    "game.Typos",
                    """
                    @DataComponent record A(List<Nothing> nothing) {}
                    @ManagedComponent class B extends Nothing {}
                    @ManagedComponent(manager = Nothing.class) class C extends Component {}
                    @WorldSchema(events = Nothing.class) interface D {}
                    @Registered class E implements Hook<Nothing> {}
                    """));
    assertThat(compilation.errors())
        .hasSize(5)
        .allMatch(error -> error.getMessage(Locale.ROOT).startsWith("cannot find symbol"));
  }
}
