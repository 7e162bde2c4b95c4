package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.orrery.processor.Schema.ComponentClass;
import dev.orrery.processor.Schema.Data;
import dev.orrery.processor.Schema.Listed;
import dev.orrery.processor.Schema.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the accessors of one group of a typed view. */
final class GroupCode {
  private final TypeSpec.Builder group;
  private final NameScope names = new NameScope();

  GroupCode(TypeSpec.Builder group) {
    this.group = group;
    group.addField(FieldSpec.builder(Api.ENTITIES, "entities").addAnnotation(Api.INJECT).build());
  }

  /** Adds the accessors of a member whose set is the view's constant of this name. */
  void add(Listed<Member> listed, String constant) {
    List<MethodSpec.Builder> methods = new ArrayList<>();
    if (listed.item() instanceof Data data) {
      methods.addAll(forData(listed, data));
    } else if (listed.item() instanceof ComponentClass instance) {
      methods.addAll(forClass(listed, ClassName.get(instance.type())));
    } else {
      methods.add(
          byId("add", listed, "Tags a live object.")
              .addStatement("entities.add(id, $N)", constant));
    }
    methods.add(
        byId("has", listed, "Whether the object exists and has it.")
            .returns(boolean.class)
            .addStatement("return entities.has(id, $N)", constant));
    methods.add(
        byId("remove", listed, "Removes it from the object, if the object exists and has it.")
            .addStatement("entities.remove(id, $N)", constant));
    methods.forEach(method -> group.addMethod(method.build()));
  }

  private List<MethodSpec.Builder> forData(Listed<Member> listed, Data data) {
    ClassName record = ClassName.get(data.type());
    TypeName type =
        Objects.requireNonNullElse(
            data.manager(), ParameterizedTypeName.get(Api.DATA_MANAGER, record));
    String manager = names.claim(Naming.camelCase(data.name()) + "Manager", listed);
    group.addField(FieldSpec.builder(type, manager).addAnnotation(Api.INJECT).build());
    return List.of(
        getter(listed, record)
            .addStatement("return $T.ofNullable($N.get(id))", Optional.class, manager),
        byId(
                "set",
                listed,
                "Overwrites the value, and returns whether there was one. It never adds.")
            .addParameter(record, "value")
            .returns(boolean.class)
            .addStatement("return $N.set(id, value)", manager),
        byId("add", listed, "Gives a live object this value, or overwrites the one that it has.")
            .addParameter(record, "value")
            .addStatement("$N.add(id, value)", manager),
        MethodSpec.methodBuilder(manager)
            .addJavadoc("The manager of {@link $T}.\n", record)
            .addModifiers(Modifier.PUBLIC)
            .returns(type)
            .addStatement("return $N", manager));
  }

  private List<MethodSpec.Builder> forClass(Listed<Member> listed, ClassName component) {
    return List.of(
        getter(listed, component)
            .addStatement("$T object = world.find(id)", Api.GAME_OBJECT)
            .addStatement(
                "return $T.ofNullable(object == null ? null : object.get($T.class))",
                Optional.class,
                component),
        byId("add", listed, "Gives a live object a new component, beside any that it has.")
            .returns(component)
            .addStatement("return world.require(id).add($T.class)", component));
  }

  private MethodSpec.Builder getter(Listed<Member> listed, ClassName type) {
    return byId("", listed, "Empty if the object is destroyed or lacks this component.")
        .returns(ParameterizedTypeName.get(ClassName.get(Optional.class), type));
  }

  private MethodSpec.Builder byId(String verb, Listed<Member> listed, String summary) {
    String noun = Naming.camelCase(listed.item().name());
    String name = verb.isEmpty() ? noun : verb + Naming.capitalized(noun);
    return MethodSpec.methodBuilder(names.claim(name, listed))
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.PUBLIC)
        .addParameter(long.class, "id");
  }
}
