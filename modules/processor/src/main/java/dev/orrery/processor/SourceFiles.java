package dev.orrery.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Writes generated classes, and refuses to write over the user's. */
final class SourceFiles {
  private static final ClassName GENERATED =
      ClassName.get("javax.annotation.processing", "Generated");

  private final ProcessingEnvironment environment;

  SourceFiles(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Whether a class of this name exists, and is not one that an earlier build generated. */
  boolean isTaken(ClassName name, PackageElement targetPackage) {
    TypeElement existing = find(name, targetPackage);
    return existing != null
        && !(environment.getTypeUtils().asElement(existing.getSuperclass())
                instanceof TypeElement parent
            && List.of(Api.DATA_MANAGER, Api.REGISTRATIONS, Api.TYPED_WORLD)
                .contains(ClassName.get(parent)));
  }

  @Nullable TypeElement find(ClassName name, PackageElement from) {
    Elements elements = environment.getElementUtils();
    return elements.getTypeElement(elements.getModuleOf(from), name.canonicalName());
  }

  void write(PackageElement targetPackage, TypeSpec.Builder code, Collection<TypeElement> origins)
      throws IOException {
    origins.forEach(code::addOriginatingElement);
    // A named module sees this annotation only if it requires java.compiler.
    if (find(GENERATED, targetPackage) != null) {
      code.addAnnotation(
          AnnotationSpec.builder(GENERATED)
              .addMember("value", "$S", OrreryProcessor.class.getName())
              .build());
    }
    JavaFile file =
        JavaFile.builder(targetPackage.getQualifiedName().toString(), code.build())
            .skipJavaLangImports(!hidesJavaLang(targetPackage))
            .build();
    ClassName name = ClassName.get(file.packageName(), file.typeSpec().name());
    try (Writer out = create(name, targetPackage, origins.toArray(Element[]::new)).openWriter()) {
      file.writeTo(out);
    }
  }

  private JavaFileObject create(ClassName name, PackageElement targetPackage, Element[] origins)
      throws IOException {
    try {
      return environment.getFiler().createSourceFile(name.canonicalName(), origins);
    } catch (FilerException refused) {
      if (find(name, targetPackage) == null) {
        throw refused;
      }
      // The Eclipse compiler will not generate a class that it can find, even an earlier build's on
      // the class path. Written as a path, the name matches no class, but still gives the same
      // file.
      String path = "\\" + name.canonicalName().replace('.', '\\');
      try {
        return environment.getFiler().createSourceFile(path, origins);
      } catch (FilerException refusedAgain) {
        throw refused;
      }
    }
  }

  /** A game may well have its own {@code Character} or {@code Class}. */
  private boolean hidesJavaLang(PackageElement targetPackage) {
    return targetPackage.getEnclosedElements().stream()
        .map(type -> ClassName.get("java.lang", type.getSimpleName().toString()))
        .anyMatch(name -> find(name, targetPackage) != null);
  }
}
