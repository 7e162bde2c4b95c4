package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import dev.orrery.processor.Declaration.GeneratedClass;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates a Guice module for each package with annotated classes, a manager for each data
 * component, and a typed view for each schema. The compiler finds it on the processor path:
 *
 * <pre>{@code
 * javac -processorpath orrery-processor.jar:javapoet.jar -cp ... Game.java
 * }</pre>
 *
 * <p>A module is always built from its whole package, compiled now or earlier, so a partial build
 * gives the same result as a clean one.
 */
public final class OrreryProcessor extends AbstractProcessor {
  // Names, because elements do not outlive their round.
  private final Set<String> compiledNow = new HashSet<>();
  private final Set<String> reported = new HashSet<>();
  private final Set<String> waitingPackages = new TreeSet<>();
  private final Set<String> finishedPackages = new HashSet<>();
  private final Map<ClassName, String> generatedClassOwners = new HashMap<>();
  private final SortedSet<String> modules = new TreeSet<>();
  private final SortedSet<String> registered = new TreeSet<>();
  private @Nullable String javaModule;

  /** For the compiler. */
  public OrreryProcessor() {}

  /**
   * Returns Orrery's annotations. If an earlier build has left registrations, returns all
   * annotations instead, since any change may have made those stale. That would make Gradle
   * recompile everything, but Gradle deletes the earlier registrations first.
   */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return isInitialized() && !earlierPackages().isEmpty()
        ? Set.of("*")
        : Api.ANNOTATIONS.stream().map(ClassName::canonicalName).collect(Collectors.toSet());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      if (!round.processingOver()) {
        collect(round.getRootElements());
        for (String packageName : List.copyOf(waitingPackages)) {
          generate(packageName);
        }
      } else if (!finishedPackages.isEmpty() && waitingPackages.isEmpty() && !round.errorRaised()) {
        new ServiceFiles(processingEnv.getFiler()).write(modules, registered);
      }
    } catch (IOException failure) {
      processingEnv
          .getMessager()
          .printMessage(
              Diagnostic.Kind.ERROR, "Orrery could not write a generated file: " + failure);
    }
    return false;
  }

  private void collect(Set<? extends Element> roots) {
    Elements elements = processingEnv.getElementUtils();
    if (javaModule == null && !roots.isEmpty()) {
      javaModule = elements.getModuleOf(roots.iterator().next()).getQualifiedName().toString();
      waitingPackages.addAll(earlierPackages());
    }
    for (TypeElement type : annotatedIn(roots)) {
      compiledNow.add(type.getQualifiedName().toString());
      String packageName = ClassName.get(type).packageName();
      if (!finishedPackages.contains(packageName)) {
        waitingPackages.add(packageName);
      } else {
        new Mistake(
                type,
                ("%s was generated after the registrations of its package. Generate it into a"
                        + " package of its own, or bind it in a Guice module.")
                    .formatted(type.getSimpleName()))
            .report(processingEnv);
      }
    }
  }

  private List<String> earlierPackages() {
    return new ServiceFiles(processingEnv.getFiler()).earlierPackages();
  }

  private void generate(String packageName) throws IOException {
    Elements elements = processingEnv.getElementUtils();
    PackageElement targetPackage =
        elements.getPackageElement(elements.getModuleElement(javaModule), packageName);
    if (targetPackage != null) {
      Map<TypeElement, Declaration> declarations = new LinkedHashMap<>();
      boolean resolved = true;
      for (TypeElement type : annotatedIn(targetPackage.getEnclosedElements())) {
        try {
          declarations.put(type, declare(type, targetPackage));
        } catch (Mistake mistake) {
          // Report each once: a schema checks its components again, and so may a later round.
          if (reported.add(mistake.identity())) {
            mistake.report(processingEnv);
          }
        } catch (Unresolved notYet) {
          resolved = false;
        }
      }
      if (!resolved) {
        return;
      }
      writeModule(targetPackage, declarations);
    }
    waitingPackages.remove(packageName);
    finishedPackages.add(packageName);
  }

  private Declaration declare(TypeElement type, PackageElement targetPackage) throws IOException {
    Model model = new Model(processingEnv.getElementUtils(), processingEnv.getTypeUtils());
    AnnotationUse use = AnnotationUse.allOn(type).get(0);
    Declaration declaration = Declaration.read(use, model);
    Optional<GeneratedClass> generatedClass = declaration.generatedClass();
    if (generatedClass.isPresent()) {
      writeGeneratedClass(use, generatedClass.get(), targetPackage);
    }
    return declaration;
  }

  private void writeGeneratedClass(
      AnnotationUse use, GeneratedClass generatedClass, PackageElement targetPackage)
      throws IOException {
    SourceFiles sources = new SourceFiles(processingEnv);
    String owner = use.type().getQualifiedName().toString();
    String earlierOwner = generatedClassOwners.putIfAbsent(generatedClass.name(), owner);
    if (owner.equals(earlierOwner)) {
      return;
    }
    if (earlierOwner != null || sources.isTaken(generatedClass.name(), targetPackage)) {
      throw use.mistake(
          "The class generated for %s is named %s, and that name is taken. %s"
              .formatted(
                  use.typeName(),
                  generatedClass.name().simpleName(),
                  generatedClass.howToRename()));
    }
    if (compiledNow.contains(owner)
        || generatedClass.dependsOnOthers()
        || sources.find(generatedClass.name(), targetPackage) == null) {
      sources.write(targetPackage, generatedClass.code(), List.of(use.type()));
    }
  }

  private void writeModule(PackageElement targetPackage, Map<TypeElement, Declaration> declarations)
      throws IOException {
    SourceFiles sources = new SourceFiles(processingEnv);
    ClassName name = Naming.registrations(targetPackage.getQualifiedName().toString());
    TypeElement existing = sources.find(name, targetPackage);
    if (existing != null && sources.isTaken(name, targetPackage)) {
      if (!declarations.isEmpty()) {
        new Mistake(
                existing,
                "%s is the name of the Guice module generated for this package. Rename this class."
                    .formatted(name.simpleName()))
            .report(processingEnv);
      }
      return;
    }
    // A processor cannot delete the module of a package that has lost its annotations, so it
    // empties it.
    if (!declarations.isEmpty() || existing != null) {
      sources.write(
          targetPackage, RegistrationsCode.build(name, declarations), declarations.keySet());
    }
    for (TypeElement type : declarations.keySet()) {
      modules.add(name.reflectionName());
      registered.add(ClassName.get(type).reflectionName());
    }
  }

  private static List<TypeElement> annotatedIn(Collection<? extends Element> elements) {
    return Model.typesIn(elements)
        .filter(type -> !AnnotationUse.allOn(type).isEmpty())
        .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
        .toList();
  }
}
