"""Gives every name an id that says what it is, so that no later pass has to think about scopes."""

import ast

from host_tools.packing.linking import imports
from host_tools.packing.linking.program import Definition, Module, Program, own_name, owner
from host_tools.packing.trees import SCOPES, Rewriter, bound_by, walk

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def resolve(program: Program) -> None:
    imports.follow(program)
    keywords: set[str | None] = set(program.fixed)
    for module, node in program.nodes():
        if isinstance(node, ast.keyword):
            keywords.add(node.arg)
        elif isinstance(node, ast.Global):
            program.variables |= {module.meanings[name] for name in node.names}
    for module in program.modules.values():
        _Resolver(program, module, keywords).visit(module.tree)


class _Resolver(Rewriter):
    def __init__(self, program: Program, module: Module, keywords: set[str | None]) -> None:
        """A parameter keeps its name if it is among the `keywords`."""
        self._program, self._module, self._keywords = program, module, keywords
        self._locals: dict[str, str] = {}  # of this function and those round it
        self._members: set[str] | None = None  # so far, while directly in a class
        self._parameters = 0

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Constant():
                return node
            case ast.Name("__name__"):
                return ast.copy_location(ast.Constant(self._module.name), node)
            case ast.Name() | ast.Attribute():
                return self._reference(node)
            case ast.FunctionDef() | ast.Lambda():
                self._function(node)
            case ast.ClassDef():
                self._class(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node)
            case ast.Global() | ast.Nonlocal():
                node.names = [self._id(name) for name in node.names]
            case ast.Import() | ast.ImportFrom():
                raise self._module.refusal(node, "import at the top of the file, or use memory.load")
            case ast.ExceptHandler(name=str(name)):
                node.name = self._bind(name)
                self.visit_children(node)
            case ast.Assign():  # the value first, since in a class it may read a global of the same name
                node.value = self._each([node.value])[0]
                node.targets = self._each(node.targets)
            case _:
                self.visit_children(node)
        return node

    def _each(self, nodes: list[ast.expr]) -> list[ast.expr]:
        row = ast.Tuple(nodes)
        self.visit_children(row)
        return row.elts

    def _id(self, name: str) -> str:
        if self._members and name in self._members:
            return "." + name
        return self._locals.get(name) or self._module.meanings.get(name, name)

    def _bind(self, name: str) -> str:
        if self._members is not None:
            self._members.add(name)
        return self._id(name)

    def _meaning(self, node: ast.expr) -> str:
        """The id or the module that a name stands for, also by way of modules. Otherwise nothing."""
        match node:
            case ast.Name(name, context):
                return self._id(name) if isinstance(context, ast.Load) else self._bind(name)
            case ast.Attribute(base, name) if source := self._program.modules.get(self._meaning(base)):
                if not isinstance(node.ctx, ast.Load):
                    raise self._module.refusal(node, f"only {source.name} may change its {name}")
                if name not in source.meanings and f"{source.name}.{name}" not in self._program.modules:
                    raise self._module.refusal(node, f"{source.name} has no {name}")
                return source.meanings.get(name, f"{source.name}.{name}")
        return ""

    def _reference(self, node: ast.Name | ast.Attribute) -> ast.AST:
        meaning, module = self._meaning(node), self._module
        if not meaning:
            return self.visit_children(node)
        if meaning in self._program.modules:
            raise module.refusal(node, f"use one of {meaning}'s names, or get the module from memory.load")
        if meaning in self._program.variables and owner(meaning) != module.name:
            raise module.refusal(node, f"{own_name(meaning)} changes, so only its own module may read it")
        if owner(meaning) and own_name(meaning) in (self._members or ()):
            raise module.refusal(node, f"this class has a {own_name(meaning)} of its own")
        return ast.copy_location(ast.Name(meaning, node.ctx), node)

    def _function(self, node: ast.FunctionDef | ast.Lambda) -> None:
        arguments, outer = node.args, (self._locals, self._members, self._parameters)
        arguments.defaults = self._each(arguments.defaults)
        arguments.kw_defaults = [value and self._each([value])[0] for value in arguments.kw_defaults]
        if isinstance(node, ast.FunctionDef):
            node.decorator_list, node.name = self._each(node.decorator_list), self._bind(node.name)
        body = ast.Module(node.body if isinstance(node.body, list) else [ast.Expr(node.body)], [])
        self._locals, self._members = self._locals | self._locals_of(body), None
        for parameter in ast.iter_child_nodes(arguments):
            if isinstance(parameter, ast.arg):
                shared = parameter.arg != "self" and parameter.arg not in self._keywords
                name = f"#{self._parameters}" if shared else parameter.arg
                self._locals[parameter.arg] = parameter.arg = name
                self._parameters += shared
        node.body = self.visit(body).body if isinstance(node.body, list) else self.visit(node.body)  # type: ignore[attr-defined, assignment]
        self._locals, self._members, self._parameters = outer

    def _locals_of(self, body: ast.Module) -> dict[str, str]:
        """A function's variables. Each takes an ending that hides no global, and costs no heap."""
        nodes = [node for node in walk(body, SCOPES) if not isinstance(node, ast.arg)]
        found = {name: name + "__" for node in nodes if (name := bound_by(node))}
        for node in nodes:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                found[node.name] = node.name
        for node in nodes:
            if isinstance(node, ast.Global):
                found |= {name: self._module.meanings[name] for name in node.names}
            elif isinstance(node, ast.Nonlocal):
                found |= {name: self._locals[name] for name in node.names}
        return found

    def _class(self, node: ast.ClassDef) -> None:
        node.bases, node.decorator_list = self._each(node.bases), self._each(node.decorator_list)
        outer, self._members = self._members, set()
        for statement in node.body:
            # It may not bind the name, or may read it first, and then the name would mean the outer one.
            unsure = [] if isinstance(statement, ast.Assign | Definition) else walk(statement, SCOPES)
            for name in {bound_by(each) for each in unsure} & {*self._module.meanings, *self._locals}:
                raise self._module.refusal(statement, f"give this class's {name} a name of its own")
            self.visit(statement)
        self._members = outer
        node.name = self._bind(node.name)

    def _comprehension(self, node: _Comprehension) -> None:
        if any(isinstance(inner, ast.NamedExpr) for inner in walk(node)):
            raise self._module.refusal(node, "use := outside the comprehension")
        first, outer = node.generators[0], (self._locals, self._members)
        source, first.iter = self._each([first.iter])[0], ast.Constant(None)  # it is read outside
        targets = [inner for loop in node.generators for inner in walk(loop.target)]
        self._locals = self._locals | {name: name + "__" for name in map(bound_by, targets) if name}
        self._members = None
        self.visit_children(node)
        first.iter, (self._locals, self._members) = source, outer
