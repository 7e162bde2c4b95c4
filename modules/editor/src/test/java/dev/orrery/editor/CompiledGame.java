package dev.orrery.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Module;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.scene.property.Property;
import dev.orrery.world.GameObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A game whose sources a test changes and compiles, with the annotation processor. */
public final class CompiledGame implements AutoCloseable {
  private static final String HEADER =
      """
      package com.acme.game;
      import com.google.inject.*;
      import dev.orrery.editor.document.Project;
      import dev.orrery.managers.*;
      import dev.orrery.managers.registration.*;
      import dev.orrery.world.*;
      import java.util.*;
      """;

  public final Path classes;

  private final Path folder;
  private final Map<String, String> sources = new TreeMap<>();
  private URLClassLoader loader;

  public CompiledGame(Path folder) {
    this.folder = folder;
    classes = folder.resolve("classes");
    put(
        "GameModule",
        """
        public class GameModule extends AbstractModule {
          @Override protected void configure() { install(new DiscoveryModule().under("com.acme")); }
        }""");
    put(
        "Walker",
        """
        @ManagedComponent public class Walker extends Component implements Updatable {
          public enum Gait { SLOW, FAST }
          public record Stop(float x, Gait gait) {}
          int steps;
          int stride = 1;
          int distance;
          Gait gait = Gait.SLOW;
          List<Stop> stops = new ArrayList<>(List.of(new Stop(1, Gait.FAST)));
          GameObject friend;
          @Override protected void onSimulationStarted() { post(new Ring(100), 0.1f); }
          @OnMessage void on(Ring ring) { distance += ring.bonus(); }
          @Override public void update(float dt) { steps++; distance += Rules.scale(stride); }
        }""");
    put("Rules", "class Rules { static int scale(int stride) { return stride * 1; } }");
    put("Ring", "@Registered(Role.MESSAGE) public record Ring(int bonus) {}");
    put("Coins", "@DataComponent public record Coins(int count) {}");
  }

  public CompiledGame put(String name, String source) {
    sources.put(name, source);
    return this;
  }

  public CompiledGame remove(String name) {
    sources.remove(name);
    return this;
  }

  public CompiledGame change(String name, String from, String to) {
    assertThat(sources.get(name)).contains(from);
    return put(name, sources.get(name).replace(from, to));
  }

  /** Deletes the classes and compiles all again, as Maven does. */
  public void build() throws IOException {
    clean();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-processor",
                "dev.orrery.processor.OrreryProcessor",
                "-cp",
                System.getProperty("java.class.path"),
                "-s",
                Files.createTempDirectory(folder, "generated").toString(),
                "-d",
                Files.createDirectories(classes).toString()));
    Path in = Files.createTempDirectory(folder, "sources");
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(
          Files.writeString(in.resolve(source.getKey() + ".java"), HEADER + source.getValue())
              .toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
  }

  public void clean() throws IOException {
    if (Files.exists(classes)) {
      MoreFiles.deleteRecursively(classes, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** Builds, and overwrites a jar in place, as Maven does. */
  public void buildJar(Path jar) throws IOException {
    build();
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
    }
  }

  public Path classFile(String name) {
    return classes.resolve("com/acme/game/" + name + ".class");
  }

  /** Returns the loader that stands for the class path which the editor is started with. */
  public ClassLoader start(Path from) throws IOException {
    loader = new URLClassLoader(new URL[] {from.toUri().toURL()}, getClass().getClassLoader());
    return loader;
  }

  /** Starts the game from a folder or jar, and opens a document on its module. */
  public Document open(Path from) throws Exception {
    Class<?> module = start(from).loadClass("com.acme.game.GameModule");
    return open(Project.of((Module) module.getConstructor().newInstance()));
  }

  public Document open(Project project) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return new Document(project.withRecoveryFolder(folder.resolve("recovery")));
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  public static Class<?> type(Document document, String name) {
    return document.componentTypes().stream()
        .filter(type -> type.getSimpleName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Returns a field of an object's first component. */
  public static Object get(Document document, String object, String field) {
    Object component = document.components(TestGame.named(document, object)).get(0);
    return document.typeOf(component.getClass()).property(field).get(component);
  }

  /** Sets a field of an object's first component, as an edit. */
  public static void set(Document document, String object, String field, Object value) {
    GameObject owner = TestGame.named(document, object);
    Object component = document.components(owner).get(0);
    Property property = document.typeOf(component.getClass()).property(field);
    document.commands().set(owner, component, property, value);
  }

  public static Reference<ClassLoader> runningLoader(Document document) {
    return new WeakReference<>(type(document, "Walker").getClassLoader());
  }

  public static void assertCollected(Reference<ClassLoader> old) throws InterruptedException {
    for (int i = 0; i < 40 && !old.refersTo(null); i++) {
      System.gc();
      Thread.sleep(50);
    }
    assertThat(old.get()).as("the loader of the old code").isNull();
  }

  @Override
  public void close() throws IOException {
    if (loader != null) {
      loader.close();
    }
  }
}
