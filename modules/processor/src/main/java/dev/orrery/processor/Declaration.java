package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Optional;

/**
 * The bindings and generated code of one annotated type. Reading one checks it, and throws a {@link
 * Mistake}.
 */
interface Declaration {
  /** The statements that bind it, through the variables {@code components} and {@code world}. */
  CodeBlock bindings();

  /** The class that is generated for it alone. */
  default Optional<GeneratedClass> generatedClass() {
    return Optional.empty();
  }

  /**
   * A generated class.
   *
   * @param howToRename what to tell a user who has already taken its name
   * @param dependsOnOthers whether it can go out of date while its annotated type stays the same
   */
  record GeneratedClass(
      ClassName name, TypeSpec.Builder code, String howToRename, boolean dependsOnOthers) {}

  static Declaration read(AnnotationUse use, Model model) {
    List<AnnotationUse> all = AnnotationUse.allOn(use.type());
    if (all.size() > 1) {
      throw all.get(1)
          .mistake(
              "%s has both @%s and @%s, but a class is registered in one way. Remove one."
                  .formatted(
                      use.typeName(), all.get(0).annotationName(), all.get(1).annotationName()));
    }
    return switch (use.annotationName()) {
      case "ManagedComponent" -> new ManagedClass(use, model);
      case "DataComponent" -> new DataRecord(use, model);
      case "WorldSchema" -> new Schema(use, model);
      default -> new RegisteredClass(use, model);
    };
  }
}
