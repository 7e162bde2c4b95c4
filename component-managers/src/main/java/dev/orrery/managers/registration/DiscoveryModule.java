package dev.orrery.managers.registration;

import com.google.inject.Binder;
import com.google.inject.Module;
import com.google.inject.spi.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Installs the generated {@link Registrations} of every jar, found through {@link ServiceLoader}.
 *
 * <pre>{@code
 * Guice.createInjector(new DiscoveryModule());
 * Guice.createInjector(new DiscoveryModule().under("com.acme.game"));
 * }</pre>
 *
 * <p>The order in which they are found has no effect. If there are none, or the build has lost
 * some, creating the injector fails with a message that says how to fix the build.
 */
public final class DiscoveryModule implements Module {
  private final ClassLoader loader;
  private final String root;

  /** Searches this thread's context class loader. */
  public DiscoveryModule() {
    this(
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(),
            DiscoveryModule.class.getClassLoader()));
  }

  /** Searches a class loader and its parents, such as the one that holds a game's plug-ins. */
  public DiscoveryModule(ClassLoader loader) {
    this(loader, "");
  }

  private DiscoveryModule(ClassLoader loader, String root) {
    this.loader = Objects.requireNonNull(loader, "The class loader cannot be null.");
    this.root = root;
  }

  /** A module that installs only what is in this package and in the packages below it. */
  public DiscoveryModule under(String packageName) {
    return new DiscoveryModule(loader, packageName);
  }

  @Override
  public void configure(Binder binder) {
    List<Registrations> found;
    try {
      found = find();
    } catch (ServiceConfigurationError | LinkageError broken) {
      binder.addError(
          new Message(
              "Generated registrations are listed but cannot be loaded. If a class was deleted,"
                  + " run a clean build. If the jar is minimized, keep the subclasses of "
                  + Registrations.class.getName()
                  + ".",
              broken));
      return;
    }
    found.forEach(binder::install);
    Set<String> registered =
        found.stream()
            .flatMap(module -> module.types.stream())
            .map(Class::getName)
            .collect(Collectors.toSet());
    Registrations.LOG.log(
        System.Logger.Level.DEBUG,
        () -> "Types discovered in all: " + registered.size() + ", packages: " + found.size());
    checkComplete(binder, registered, found.isEmpty());
  }

  private List<Registrations> find() {
    return ServiceLoader.load(Registrations.class, loader).stream()
        .filter(provider -> isWanted(provider.type().getName()))
        .sorted(Comparator.comparing(provider -> provider.type().getName()))
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  private void checkComplete(Binder binder, Set<String> registered, boolean foundNone) {
    List<String> lost =
        AnnotatedClassLists.read(loader).stream()
            .filter(type -> isWanted(type) && !registered.contains(type))
            .filter(type -> AnnotatedClassLists.isStillAnnotated(type, loader))
            .toList();
    if (!lost.isEmpty()) {
      binder.addError(
          "These classes were compiled with registrations that cannot be found: %s. If jars were"
              + " merged, merge their service files too: add ServicesResourceTransformer to"
              + " maven-shade-plugin, or mergeServiceFiles() and DuplicatesStrategy.INCLUDE to"
              + " Gradle's shadowJar. In a"
              + " module-info.java, add \"provides %s with\" and the generated classes. If two"
              + " jars share a package, give each its own.",
          String.join(", ", lost), Registrations.class.getName());
    } else if (foundNone) {
      binder.addError(
          "No generated registrations were found%s. Annotate a class, and name"
              + " dev.orrery:orrery-processor in Maven's annotationProcessorPaths or as Gradle's"
              + " annotationProcessor. Since JDK 23, javac runs no processor that is merely on the"
              + " class path, unless it is given -proc:full.",
          root.isEmpty() ? "" : " under the package " + root);
    }
  }

  private boolean isWanted(String className) {
    return root.isEmpty() || className.startsWith(root + ".");
  }
}
