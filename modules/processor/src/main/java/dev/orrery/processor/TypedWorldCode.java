package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.orrery.processor.Schema.ComponentClass;
import dev.orrery.processor.Schema.Data;
import dev.orrery.processor.Schema.Group;
import dev.orrery.processor.Schema.Listed;
import dev.orrery.processor.Schema.Member;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the typed view of a schema. */
final class TypedWorldCode {
  private final Schema schema;
  private final TypeSpec.Builder view;
  private final MethodSpec.Builder constructor;
  private final NameScope constants = new NameScope();

  // A group's name becomes a method without parameters, a field and a constructor parameter.
  private final NameScope parts =
      new NameScope(
          "entities",
          "events",
          "resources",
          "world",
          "schedule",
          "deinitialize",
          "onCapturing",
          "onCleared",
          "onRestored",
          "onSimulationStarted",
          "onSimulationStopped",
          "whyNotRestorable");

  TypedWorldCode(Schema schema) {
    this.schema = schema;
    view =
        TypeSpec.classBuilder(schema.view)
            .addJavadoc("A world as {@link $T} describes it.\n", schema.type)
            .addModifiers(Modifier.FINAL)
            .superclass(Api.TYPED_WORLD);
    constructor =
        MethodSpec.constructorBuilder()
            .addAnnotation(Api.INJECT)
            .addParameter(Api.ENTITIES, "entities")
            .addStatement("super(entities)");
  }

  TypeSpec.Builder build() {
    if (Model.isPublic(schema.type)) {
      view.addModifiers(Modifier.PUBLIC);
    }
    view.addMethod(
        MethodSpec.methodBuilder("of")
            .addJavadoc("The view of a world. Modules and components can inject it instead.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(Api.WORLD, "world")
            .returns(schema.view)
            .addStatement("return world.module($T.class)", schema.view)
            .build());
    schema.groups.forEach(this::addGroup);
    if (!schema.events.isEmpty()) {
      addPart("events", "Events", "The event channels.", this::addEvents);
    }
    if (!schema.resources.isEmpty() || !schema.optionalResources.isEmpty()) {
      addPart("resources", "Resources", "The resources.", this::addResources);
    }
    return view.addMethod(constructor.build());
  }

  private void addGroup(Group group) {
    String name = parts.claim(Naming.camelCase(group.name().item()), group.name());
    addPart(
        name,
        Naming.capitalized(name) + "Group",
        "The accessors of the group {@code " + name + "}.",
        part -> {
          GroupCode accessors = new GroupCode(part);
          for (Listed<Member> member : group.members()) {
            accessors.add(member, addConstant(member, group));
          }
        });
  }

  private void addPart(
      String name, String className, String summary, Consumer<TypeSpec.Builder> fill) {
    ClassName type = schema.view.nestedClass(className);
    TypeSpec.Builder part =
        TypeSpec.classBuilder(type)
            .addJavadoc("$L\n", summary)
            // Its fields are injected, since a constructor could not take a large group's managers.
            .addAnnotation(Api.suppress("NullAway.Init"))
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addField(FieldSpec.builder(Api.WORLD, "world").addAnnotation(Api.INJECT).build())
            .addMethod(MethodSpec.constructorBuilder().build());
    fill.accept(part);
    // Guice does not construct the part, since a strict injector would want a binding for it.
    constructor
        .addParameter(ParameterizedTypeName.get(Api.MEMBERS_INJECTOR, type), name)
        .addStatement("this.$N = new $T()", name, type)
        .addStatement("$1N.injectMembers(this.$1N)", name);
    view.addType(part.build())
        .addField(type, name, Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(accessor(name, type, CodeBlock.of("$N", name), summary));
  }

  private String addConstant(Listed<Member> listed, Group group) {
    Member member = listed.item();
    String plain = Naming.constantCase(member.name());
    String prefix =
        isSharedBeyond(group, plain) ? Naming.constantCase(group.name().item()) + "_" : "";
    String name = constants.claim(prefix + plain, listed);
    if (member instanceof Data data) {
      TypeName token = ParameterizedTypeName.get(Api.DATA_TYPE, ClassName.get(data.type()));
      addConstant(token, name, CodeBlock.of("$T.of($T.class)", Api.DATA_TYPE, data.type()));
    } else if (member instanceof ComponentClass instance) {
      CodeBlock set = CodeBlock.of("$T.ofClass($T.class)", Api.COMPONENT_SET, instance.type());
      addConstant(Api.COMPONENT_SET, name, set);
    } else {
      String tag = constants.claim(name + "_TAG", listed);
      addConstant(Api.TAG, tag, CodeBlock.of("new $T($S)", Api.TAG, member.name()));
      addConstant(Api.COMPONENT_SET, name, CodeBlock.of("$T.ofTag($N)", Api.COMPONENT_SET, tag));
    }
    return name;
  }

  private void addConstant(TypeName type, String name, CodeBlock value) {
    view.addField(
        FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc(type.equals(Api.TAG) ? "For objects.\n" : "For sets and queries.\n")
            .initializer(value)
            .build());
  }

  private boolean isSharedBeyond(Group own, String constant) {
    return schema.groups.stream()
        .filter(group -> !group.equals(own))
        .flatMap(group -> group.members().stream())
        .anyMatch(member -> Naming.constantCase(member.item().name()).equals(constant));
  }

  private void addEvents(TypeSpec.Builder part) {
    NameScope names = new NameScope();
    for (Listed<TypeElement> event : schema.events) {
      ClassName type = ClassName.get(event.item());
      part.addMethod(
          accessor(
              nameOf(event, names),
              ParameterizedTypeName.get(Api.EVENT_CHANNEL, type),
              CodeBlock.of("world.events($T.class)", type),
              "This world's channel."));
    }
  }

  private void addResources(TypeSpec.Builder part) {
    NameScope names = new NameScope();
    for (Listed<TypeElement> resource : schema.resources) {
      ClassName type = ClassName.get(resource.item());
      CodeBlock lookup = CodeBlock.of("world.resource($T.class)", type);
      part.addMethod(accessor(nameOf(resource, names), type, lookup, "This world's own."));
    }
    for (Listed<TypeElement> resource : schema.optionalResources) {
      ClassName type = ClassName.get(resource.item());
      part.addMethod(
          accessor(
              nameOf(resource, names),
              ParameterizedTypeName.get(ClassName.get(Optional.class), type),
              CodeBlock.of("$T.ofNullable(world.findResource($T.class))", Optional.class, type),
              "Empty unless an installed Guice module declares it."));
    }
  }

  private static String nameOf(Listed<TypeElement> listed, NameScope names) {
    return names.claim(Naming.camelCase(listed.item().getSimpleName().toString()), listed);
  }

  private static MethodSpec accessor(String name, TypeName type, CodeBlock value, String summary) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.PUBLIC)
        .returns(type)
        .addStatement("return $L", value)
        .build();
  }
}
