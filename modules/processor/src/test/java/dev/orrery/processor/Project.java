package dev.orrery.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.world.WorldFactory;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A user's project on disk, built by the real compiler with every warning an error. */
final class Project {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  final Path classes;
  final Path generated;
  private final Path sources;
  private final List<Path> classPath = new ArrayList<>();
  private final List<Path> changed = new ArrayList<>();

  Project(Path root, Project... dependencies) throws IOException {
    sources = root.resolve("src");
    classes = Files.createDirectories(root.resolve("classes"));
    generated = Files.createDirectories(root.resolve("generated"));
    classPath.add(classes);
    Stream.of(dependencies).forEach(dependency -> classPath.add(dependency.classes));
  }

  Project write(String className, String code) throws IOException {
    Path file = sources.resolve(className.replace('.', '/') + ".java");
    Files.createDirectories(file.getParent());
    changed.add(Files.writeString(file, Sources.text(className, code)));
    return this;
  }

  /** Deletes a source and its class, as an incremental build does. */
  Project delete(String className) throws IOException {
    Files.delete(sources.resolve(className.replace('.', '/') + ".java"));
    Files.delete(classes.resolve(className.replace('.', '/') + ".class"));
    return this;
  }

  /** Compiles only the files written since the last build. */
  Project build(Processor... others) throws IOException {
    StringBuilder path = new StringBuilder();
    classPath.forEach(entry -> path.append(entry).append(File.pathSeparator));
    List<String> options = new ArrayList<>(List.of("-cp", path + CLASS_PATH));
    options.addAll(List.of("-d", classes.toString(), "-s", generated.toString(), "-parameters"));
    options.add("-Xlint:all,-processing,-path,-auxiliaryclass,-classfile");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(changed));
      task.setProcessors(
          Stream.concat(Stream.of(new OrreryProcessor()), Stream.of(others)).toList());
      task.call();
    }
    assertThat(diagnostics.getDiagnostics()).isEmpty();
    changed.clear();
    return this;
  }

  /** Like {@link #build}, with the Eclipse compiler. */
  Project buildWithEcj() {
    List<String> arguments = new ArrayList<>(List.of("-17", "-nowarn"));
    arguments.addAll(List.of("-cp", classes + File.pathSeparator + CLASS_PATH));
    arguments.addAll(List.of("-d", classes.toString(), "-s", generated.toString()));
    arguments.addAll(List.of("-processor", OrreryProcessor.class.getName()));
    changed.forEach(file -> arguments.add(file.toString()));
    StringWriter errors = new StringWriter();
    PrintWriter out = new PrintWriter(errors, true);
    boolean built = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);
    assertThat(built).as(errors.toString()).isTrue();
    changed.clear();
    return this;
  }

  URLClassLoader loader() throws IOException {
    return loader(classPath);
  }

  static URLClassLoader loader(List<Path> entries) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Project.class.getClassLoader());
  }

  List<String> discoveredComponents() throws IOException {
    try (URLClassLoader loader = loader()) {
      return components(new DiscoveryModule(loader));
    }
  }

  static List<String> components(Module module) {
    return Guice.createInjector(module).getInstance(WorldFactory.class).componentTypes().stream()
        .map(Class::getName)
        .toList();
  }

  /** Builds, and runs statements in a package, with a {@code world} made by {@code discovery}. */
  void run(String packageName, String statements) throws Exception {
    String className = packageName.isEmpty() ? "Check" : packageName + ".Check";
    write(
        className,
        """
        public final class Check implements java.util.function.Consumer<DiscoveryModule> {
          static World create(com.google.inject.Module... modules) {
            return Guice.createInjector(modules).getInstance(WorldFactory.class)
                .create(RunMode.SIMULATION);
          }

          public void accept(DiscoveryModule discovery) {
            try (World world = create(discovery)) {
              Entities entities = world.module(Entities.class);
              %s
            }
          }
        }
        """
            .formatted(statements));
    try (URLClassLoader loader = build().loader()) {
      @SuppressWarnings("unchecked") // It is the class written just above.
      Consumer<DiscoveryModule> check =
          (Consumer<DiscoveryModule>) loader.loadClass(className).getConstructor().newInstance();
      check.accept(new DiscoveryModule(loader));
    }
  }
}
