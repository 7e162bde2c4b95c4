package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the Guice module of a package. */
final class RegistrationsCode {
  private RegistrationsCode() {}

  static TypeSpec.Builder build(ClassName name, Map<TypeElement, Declaration> declarations) {
    CodeBlock classes =
        declarations.keySet().stream()
            .map(type -> CodeBlock.of("\n$T.class", ClassName.get(type)))
            .collect(CodeBlock.joining(","));
    MethodSpec.Builder register =
        MethodSpec.methodBuilder("register")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .addParameter(Api.COMPONENT_BINDER, "components")
            .addParameter(Api.WORLD_BINDER, "world");
    declarations.values().forEach(declaration -> register.addCode(declaration.bindings()));
    return TypeSpec.classBuilder(name)
        .addJavadoc("The Guice module that binds the annotated classes of this package.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .superclass(Api.REGISTRATIONS)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Makes the module, to install by name.\n")
                .addModifiers(Modifier.PUBLIC)
                .addStatement("super($L)", classes)
                .build())
        .addMethod(register.build());
  }
}
