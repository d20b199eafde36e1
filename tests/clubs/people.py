"""A club of named programs, for tests that run Django in their own process."""

from tests.support.inside import Program


class Circle:
    """The first name owns the club."""

    def __init__(self, owner, *others, name="Family", draw=1):
        self.programs = {}
        made = self[owner].post("/api/v1/clubs/", {"name": name, "draw": draw})
        assert made.status_code == 201, made.content
        self.reader, self.id, self.invite = owner, made.json()["id"], made.json()["invite"]
        self.url = f"/api/v1/clubs/{self.id}/"
        for other in others:
            assert self.join(other).status_code == 200

    def __getitem__(self, name):
        if name not in self.programs:
            self.programs[name] = Program(name=name)
        return self.programs[name]

    def join(self, name):
        return self[name].post("/api/v1/clubs/join/", {"invite": self.invite})

    def read(self, path="", **query):
        response = self[self.reader].get(self.url + path, query)
        assert response.status_code == 200, response.content
        return response.json()

    def members(self):
        return [(member["name"], member["owner"]) for member in self.read()["members"]]

    def member_id(self, name):
        return next(member["id"] for member in self.read()["members"] if member["name"] == name)

    def table(self, path, *fields, **query):
        return [(row["name"], *map(row.get, fields)) for row in self.read(path, **query)["results"]]
