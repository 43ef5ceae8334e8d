module example.com/capisce-client

go 1.22
