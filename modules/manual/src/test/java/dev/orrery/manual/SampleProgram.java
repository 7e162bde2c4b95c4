package dev.orrery.manual;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns samples into two source files: their types, and a script of their loose statements. */
final class SampleProgram {
  static final String PACKAGE = "com.example";
  static final String SCRIPT = "PageScript";

  private static final String RUNNER = SampleRunner.class.getName();
  private static final String STEP = RUNNER + ".Step";
  private static final String RUN = " { public void run() throws Throwable { ";
  // An anonymous class, unlike a block or a lambda, may declare a visible variable again.
  private static final String NEW_STEP = "new " + STEP + "()" + RUN;

  private SampleProgram() {}

  static List<PageSource> of(Page page, List<Sample> samples, ImpliedImports implied) {
    String header = header(samples, implied);
    PageSource types = new PageSource(page.file()).append(header);
    PageSource script = new PageSource(page.file()).append(header);
    script.append("public class " + SCRIPT + " implements " + STEP + RUN);
    StringBuilder closers = new StringBuilder();
    for (Sample sample : samples) {
      script.moveTo(sample.line());
      if (sample.kind() == Sample.Kind.PRINTS) {
        script.append(RUNNER + ".mustHavePrinted(" + literal(sample.text()) + ");");
      } else if (sample.kind().isJava()) {
        Snippet snippet = Snippet.of(sample.text());
        types.moveTo(sample.line()).append(snippet.types() + "\n");
        script.append(statements(sample, snippet.statements() + "\n", closers));
      }
    }
    return List.of(types, script.append(closers + "}}"));
  }

  private static String statements(Sample sample, String code, StringBuilder closers) {
    String start = sample.kind() == Sample.Kind.GIVEN ? "" : RUNNER + ".forgetPrinted();";
    return switch (sample.kind()) {
      case COMPILE_ONLY -> NEW_STEP + code + "}};";
      case THROWS ->
          start
              + RUNNER
              + ".mustThrow("
              + literal(sample.argument())
              + ","
              + NEW_STEP
              + code
              + "}});";
      default -> {
        // Left open, so that the samples below see this one's variables.
        closers.append("}}.run();");
        yield start + NEW_STEP + code;
      }
    };
  }

  private static String header(List<Sample> samples, ImpliedImports implied) {
    List<String> code = samples.stream().filter(s -> s.kind().isJava()).map(Sample::text).toList();
    return Stream.concat(
            code.stream().flatMap(text -> Snippet.of(text).imports().stream()).distinct(),
            Stream.of(implied.of(String.join("\n", code))))
        .collect(Collectors.joining("", "package " + PACKAGE + ";", ""));
  }

  private static String literal(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
