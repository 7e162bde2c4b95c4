package dev.orrery.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a page's samples, with every processor on the class path, and runs them. */
final class SampleChecker {
  private static final int PATIENCE_SECONDS = 120;
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private final ImpliedImports imports;

  SampleChecker() throws IOException {
    imports = new ImpliedImports();
  }

  /** Returns the page's problems, each starting with {@code file:line:}. */
  List<String> check(Page page, Path scratch) throws IOException, InterruptedException {
    List<String> problems = new ArrayList<>();
    for (List<Sample> samples : SampleReader.sections(page, problems)) {
      Path home = Files.createTempDirectory(scratch, "samples");
      Path classes = Files.createDirectory(home.resolve("classes"));
      List<String> errors = compile(page, samples, classes);
      problems.addAll(errors.isEmpty() ? run(page, samples, home, classes) : errors);
    }
    return problems;
  }

  private List<String> compile(Page page, List<Sample> samples, Path classes) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "--release=17", "-cp", CLASS_PATH, "-processorpath", CLASS_PATH, "-d", "" + classes);
    try (var files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      List<PageSource> sources = SampleProgram.of(page, samples, imports);
      compiler.getTask(null, files, diagnostics, options, null, sources).call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(
            error ->
                error.getSource() instanceof PageSource
                    ? page.problem(error.getLineNumber(), error.getMessage(Locale.ROOT))
                    : page.problem(samples.get(0).line(), error.toString()))
        .distinct()
        .toList();
  }

  // A JVM of its own gives the page a working directory, and lets us end it if it hangs.
  private static List<String> run(Page page, List<Sample> samples, Path home, Path classes)
      throws IOException, InterruptedException {
    Path work = Files.createDirectory(home.resolve("work"));
    for (Sample sample : samples) {
      if (sample.kind() == Sample.Kind.FILE) {
        Path file = work.resolve(sample.argument());
        Files.createDirectories(file.getParent());
        Files.writeString(file, sample.text());
      }
    }
    Path log = home.resolve("log");
    ProcessBuilder builder = new ProcessBuilder(command(samples)).directory(work.toFile());
    builder
        .environment()
        .put("CLASSPATH", String.join(File.pathSeparator, "" + classes, "" + work, CLASS_PATH));
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    int firstLine = samples.get(0).line();
    if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
      return List.of(page.problem(firstLine, "A sample from here on hangs. Mark it compile-only."));
    }
    if (process.exitValue() == 0) {
      return List.of();
    }
    String trace = new String(Files.readAllBytes(log), UTF_8);
    Matcher frame =
        Pattern.compile(Pattern.quote("(" + page.file().getFileName()) + ":(\\d+)").matcher(trace);
    return List.of(
        page.problem(frame.find() ? Integer.parseInt(frame.group(1)) : firstLine, trace));
  }

  private static List<String> command(List<Sample> samples) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-ea", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-Djava.awt.headless=true", SampleRunner.class.getName()));
    if (samples.stream()
        .anyMatch(s -> s.kind() != Sample.Kind.COMPILE_ONLY && s.text().contains("@Test"))) {
      command.add(SampleRunner.WITH_TESTS);
    }
    return command;
  }
}
